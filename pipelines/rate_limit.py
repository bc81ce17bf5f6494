"""How many turns one client may ask for."""

import math
import time
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address

from modeling_trip.data.caching import MEGABYTE, ByteCache


class TooManyTurns(RuntimeError):
    def __init__(self, wait: int) -> None:
        super().__init__(f"too many messages; try again in {wait} s")
        self.wait = wait


class RateLimit:
    """A token bucket for each address: a minute's turns may come at once, and are earned back evenly."""

    def __init__(self, turns_a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.most, self.clock = turns_a_minute, clock
        self._buckets = ByteCache(8 * MEGABYTE)

    def spend(self, address: str) -> None:
        client, now = _client(address), self.clock()
        left, then = self._buckets.get(client) or (self.most, now)
        left = min(self.most, left + (now - then) * self.most / 60)
        if left < 1:
            raise TooManyTurns(math.ceil((1 - left) * 60 / self.most))
        self._buckets.put(client, (left - 1, now))


def _client(address: str) -> str | bytes:
    """One customer has a whole /64 of IPv6 addresses to choose from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    return (parsed.ipv4_mapped or parsed).packed[:8] if isinstance(parsed, IPv6Address) else parsed.packed
