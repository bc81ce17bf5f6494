"""Reading a product feed: RSS or Atom, as Google Merchant takes them, or any XML that repeats an element."""

import gzip
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from ..data.files import Placed, require_file
from ..errors import InputError


def read_feed(path: Path) -> Iterator[Placed]:
    require_file(path)
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") as file:
            root = import_module("defusedxml.ElementTree").parse(file).getroot()
        for number, entry in enumerate(_entries(root), 1):
            yield f"item {number}", _value(entry)
    except (ParseError, ValueError, LookupError, EOFError, RecursionError, gzip.BadGzipFile) as error:
        raise InputError(f"{path}: not a readable XML feed ({error})") from None


def _entries(root: Element) -> list[Element]:
    """The shallowest elements that are called as items are, or else the commonest that have fields."""
    level = [root]
    commonest: list[Element] = []
    while level := [child for parent in level for child in parent if len(child) or child.attrib]:
        if called_so := [each for each in level if _name(each.tag).lower() in ("item", "entry", "product", "offer")]:
            return called_so
        tag, count = Counter(each.tag for each in level).most_common(1)[0]
        if count > 1 and not commonest:
            commonest = [each for each in level if each.tag == tag and len(each)]
    return commonest


def _value(element: Element) -> Any:
    if not len(element) or element.get("type") == "xhtml" or (element.text or "").strip():
        text = "".join(element.itertext()).strip()
        if text and (unit := element.get("currency") or element.get("unit")):
            return f"{text} {unit}"
        return text or element.get("href") or dict(element.attrib)
    fields: dict[str, list[Any]] = {_name(key): [value] for key, value in element.attrib.items()}
    for child in element:
        name, value = _name(child.tag), _value(child)
        if name == "product_detail" and isinstance(value, dict) and "attribute_name" in value:
            name, value = str(value["attribute_name"]), value.get("attribute_value")
        fields.setdefault(child.get("name") or name, []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in fields.items()}


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]
