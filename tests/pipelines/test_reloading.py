import pytest
from modeling_trip.pipelines.batching import Batcher
from modeling_trip.pipelines.reloading import Reloader, versions
from modeling_trip.pipelines.service import Service

from modeling_trip import Catalogue, Step

TARGETS = [Step("Recommend film", "Silver River"), Step("Recommend film", "Quiet Garden")]


@pytest.fixture
def reloader(bot, tmp_path):
    (file := tmp_path / "films.csv").write_text("Name,Rating\nSilver River,8\nQuiet Garden,6\n")
    service = Service(Batcher(bot), TARGETS, Catalogue.of(file))
    return Reloader(service, [file], lambda: (Catalogue.of(file), TARGETS), versions([file]))


def test_a_changed_catalogue_is_taken_once_it_stands_still_without_the_targets_that_left_it(reloader):
    reloader.files[0].write_text("Name,Rating\nQuiet Garden,6\nNew Moon,7\n")
    reloader.look()
    assert not reloader.service.catalogue.spelling("New Moon")
    reloader.look()
    assert reloader.service.catalogue.spelling("New Moon")
    assert reloader.service.targets == TARGETS[1:]


@pytest.mark.parametrize("broken", [None, b"", b"\x00\xff\xfe", b"Name,Rating\n", b"Name,Rating\nNew Moon,7\n"])
def test_a_broken_catalogue_leaves_the_old_one_and_is_reported_once(reloader, caplog, broken):
    (file,), old = reloader.files, reloader.service.catalogue
    file.unlink() if broken is None else file.write_bytes(broken)
    for _ in range(4):
        reloader.look()
    assert reloader.service.catalogue is old
    assert caplog.text.count("was not taken") == 1


def test_when_every_target_is_withdrawn_the_new_catalogue_serves_with_any_item(reloader):
    (file,) = reloader.files
    file.write_text("Name,Rating\nSilver River,8\nQuiet Garden,6\nNew Moon,7\nOld Sun,5\n")
    for _ in range(2):
        reloader.look()
    file.write_text("Name,Rating\nNew Moon,9\nOld Sun,5\n")
    for _ in range(2):
        reloader.look()
    assert reloader.service.catalogue.spelling("Silver River") is None
    assert [target.topic for target in reloader.service.targets] == [None]
