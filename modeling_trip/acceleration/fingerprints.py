"""Telling whether weights have changed, so that nothing that was computed from them is used stale.

A fingerprint is a checksum of the values, since torch's own count of versions misses an edit through `.data` or numpy.
Reading every weight for each turn would be slow. So the checksum is kept, and the memory is marked copy-on-write: torch
clears that mark whenever it hands the memory out for writing, by whatever view. Nothing is copied, as no copy is kept.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Lock
from weakref import WeakKeyDictionary

import torch
from torch import Tensor, UntypedStorage, nn

_marked: WeakKeyDictionary[UntypedStorage, tuple[Hashable, int]] = WeakKeyDictionary()  # its layout and checksum
_lock = Lock()
_taken: ContextVar[dict[nn.Module, list[Hashable]]] = ContextVar("taken")


@contextmanager
def weights_unchanged() -> Iterator[None]:
    """For a block that edits no weights. Inside it, in this thread, each module's fingerprint is taken once."""
    token = _taken.set({})
    try:
        yield
    finally:
        _taken.reset(token)


def fingerprint(module: nn.Module) -> list[Hashable]:
    """Equal for as long as the module's parameters are."""
    with _lock:
        return _fingerprints(module, _taken.get({}))


def _fingerprints(module: nn.Module, taken: dict[nn.Module, list[Hashable]]) -> list[Hashable]:
    """`module.parameters()` takes longer to name the weights than this does to check them."""
    if module not in taken:
        weights = (weight for weight in module._parameters.values() if weight is not None and not weight.is_meta)
        taken[module] = found = list(map(_fingerprint, weights))
        for part in module._modules.values():
            found += () if part is None else _fingerprints(part, taken)
    return taken[module]


def _fingerprint(weight: Tensor) -> Hashable:
    storage = weight.untyped_storage()
    layout = weight.device, weight.dtype, weight.shape, weight.stride(), weight.storage_offset()
    if (known := _marked.get(storage)) and known[0] == layout and torch._C._is_cow_tensor(weight):  # type: ignore[attr-defined]
        return known
    _marked.pop(storage, None)
    found = layout, _checksum(weight)
    # Where torch lacks these private operations, or has only borrowed the memory, the values are read every time.
    with suppress(AttributeError, RuntimeError):
        # A view from before the mark may be numpy's, which writes unseen. The two users are `weight` and `storage`.
        is_alone = weight._use_count() == 1 and torch._C._storage_Use_Count(storage._cdata) == 2  # type: ignore[attr-defined]
        if is_alone and not (weight.is_cpu and storage.is_shared()):
            torch._lazy_clone(weight.detach())
            if torch._C._is_cow_tensor(weight):  # type: ignore[attr-defined]
                _marked[storage] = found
    return found


def _checksum(weight: Tensor) -> int:
    """Each row times a fixed random vector, which is as fast as memory can be read."""
    rows = torch.atleast_2d(weight.detach().unsqueeze(-1)).flatten(1).float()
    probe = 1 + torch.rand(rows.shape[1], generator=torch.Generator().manual_seed(0), dtype=rows.dtype, device="cpu")
    with torch.autocast(rows.device.type, enabled=False):
        return hash((rows @ probe.to(rows.device)).cpu().numpy().tobytes())
