import pickle
import tracemalloc

import torch

from modeling_trip.data.caching import MEGABYTE, ByteCache, size_of


def test_a_cache_holds_no_more_than_its_bytes_however_long_the_texts():
    words = ByteCache(MEGABYTE)(str.split)
    tracemalloc.start()
    for number in range(300):
        words(f"word{number} " * 2000)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert MEGABYTE / 2 < held < 1.3 * MEGABYTE


def test_what_is_in_use_is_made_once_and_the_rest_is_dropped():
    made = []
    note = ByteCache(10_000)(made.append)
    for number in [*range(200), 0]:
        note(number)
        note("in use")
    assert (made.count("in use"), made.count(0)) == (1, 2)


def test_a_value_over_the_bound_is_still_made_once():
    large = ByteCache(100)(bytearray)
    assert large(1000) is large(1000)


def test_functions_that_share_a_cache_keep_their_own_results():
    cache = ByteCache(MEGABYTE)
    assert (cache(str.upper)("Aa"), cache(str.lower)("Aa")) == ("AA", "aa")


def test_a_copy_starts_empty_and_a_tensor_counts_its_numbers():
    (cache := ByteCache(MEGABYTE)).put("key", "value")
    assert (cache.get("key"), pickle.loads(pickle.dumps(cache)).get("key")) == ("value", None)
    assert size_of([torch.zeros(1000)]) > 4000
