"""Bringing a model card up to date without losing what a person wrote in it."""

import logging
import re
from collections import defaultdict
from itertools import zip_longest
from typing import Any

from .card import paragraphs

logger = logging.getLogger(__name__)
Words = tuple[str, ...]


def revised(card: str, earlier: dict[str, Any] | None, config: dict[str, Any], repo_id: str | None) -> str:
    """`card`, which stands beside the `earlier` config.json, as it should be beside `config`.

    Only a paragraph that is still as it was generated is replaced. One that was edited, added or removed stays so.
    """
    wanted = paragraphs(config, repo_id)
    if earlier is None:
        if re.sub(r"\A---.*?\n---", "", card.strip(), flags=re.DOTALL):
            return card
        return "\n\n".join([card.strip() or wanted[0], *wanted[1:]]) + "\n"  # the Hub starts one with only a licence

    written = paragraphs(earlier, repo_id)
    places: dict[Words, list[int]] = defaultdict(list)
    for at, forms in enumerate(zip(written, paragraphs(earlier, None), strict=True)):
        for words in set(map(_words, forms)):
            places[words].append(at)
    parts, found = re.split(r"(\r?\n\s*\n|\s+\Z)", card), set()  # paragraphs, with the gaps between them
    for index in range(0, len(parts), 2):
        words = _words(parts[index])
        if (place := next((at for at in places[words] if at not in found), None)) is None:
            continue
        found.add(place)
        if place >= len(wanted):
            parts[index : index + 2] = "", ""
        elif _words(wanted[place]) != words:
            parts[index] = wanted[place]
    if any(old and old != new for at, (old, new) in enumerate(zip_longest(written, wanted)) if at not in found):
        logger.warning("README.md keeps your edits, but the model has changed: check that they still hold")
    text, added = "".join(parts), wanted[len(written) :]
    return "\n\n".join([text.rstrip(), *added]) + "\n" if added and found else text


def _words(paragraph: str) -> Words:
    """In any order, since the first cards list a recipe's fields in another than config.json does."""
    return tuple(sorted(paragraph.replace(",", " ").replace(". ", " ").split()))
