"""A conversation as HTML, for both pages."""

from collections.abc import Iterable
from html import escape


def bubbles(said: Iterable[tuple[str, str]]) -> str:
    """Each pair is a speaker, or "fault", and a text."""
    return "".join(f'<div class="said {escape(kind)}">{escape(text)}</div>' for kind, text in said)
