"""Less Python around small layers, where finding and calling a layer takes longer than its arithmetic."""

from typing import Any

from torch import nn

ONLY_CALLED = nn.Linear, nn.LayerNorm, nn.ReLU


def has_hooks(module: nn.Module) -> bool:
    return bool(module._forward_hooks or module._forward_pre_hooks)


def direct(module: nn.Module) -> Any:
    """A twin with the same weights, for one run of calls. A module with hooks stays as it is.

    Its parts are plain attributes, and its simplest layers are just their `forward`.
    """
    if has_hooks(module):
        return module
    twin = object.__new__(type(module))
    parts = {name: None if part is None else direct(part) for name, part in module._modules.items()}
    vars(twin).update(vars(module), **module._parameters, **parts, _modules=parts)
    return twin.forward if type(module) in ONLY_CALLED else twin
