"""Keeps a model's reasoning out of its reply."""

import re

NAMES = ("think", "thinking", "thought", "reasoning")
_OPENINGS = [*(f"<{name}>" for name in NAMES), "[think]"]
_CLOSINGS = [f"{tag[0]}/{tag[1:]}" for tag in _OPENINGS]
_OPEN, _CLOSE = ("|".join(map(re.escape, tags)) for tags in (_OPENINGS, _CLOSINGS))
_BEGUN = "|".join({re.escape(tag[:end]) for tag in _OPENINGS + _CLOSINGS for end in range(1, len(tag))})
_BLOCK = re.compile(rf"({_OPEN}).*?({_CLOSE}|\Z)", re.I | re.S)
_CLOSING = re.compile(_CLOSE, re.I)
_BEGUN_TAG = re.compile(rf"({_BEGUN})\Z", re.I)


def without_reasoning(text: str) -> str:
    """Also of text that is still being written, so a last character or two that may begin a tag are held back."""
    return _BEGUN_TAG.sub("", _CLOSING.split(_BLOCK.sub(" ", text))[-1])


def has_reasoning(text: str) -> bool:
    return bool(_BLOCK.search(text) or _CLOSING.search(text))


def begins_in_reasoning(text: str) -> bool:
    """Some chat templates put the opening tag in the prompt, so that only the closing one is written."""
    return _CLOSING.search(_BLOCK.sub("", text)) is not None
