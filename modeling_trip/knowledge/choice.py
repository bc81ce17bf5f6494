"""The operator's own word on which columns to read."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import process

from ..data.samples import Triple
from ..data.text import name_key
from ..errors import InputError

Known = Mapping[str, Sequence[str]]  # the columns that each name stands for


class Choice(NamedTuple):
    name_column: str | None = None
    columns: Sequence[str] | None = None
    hide: Sequence[str] | None = None

    def applied(self, names: Iterable[str], known: Known, by_default: dict[str, str]) -> dict[str, str]:
        """Which of `names` to hide, and why. `columns` takes the place of the defaults, and `hide` adds to either."""
        if self.columns is not None:
            shown = found(self.columns, known, "--columns")
            by_default = {name: "not among --columns" for name in names if name not in shown}
        return by_default | dict.fromkeys(found(self.hide or (), known, "--hide"), "named by --hide")

    def among_triples(self, triples: Sequence[Triple]) -> tuple[Sequence[Triple], dict[str, str]]:
        """The triples that are left, and the relations that are hidden."""
        if self.name_column is not None:
            raise InputError("--name-column is for a table of items, and this catalogue holds triples")
        if self.columns is None and not self.hide:
            return triples, {}
        relations = {relation: [relation] for _, relation, _ in triples}
        hidden = self.applied(relations, relations, {})
        return [triple for triple in triples if triple[1] not in hidden], hidden


def found(given: Sequence[str], known: Known, flag: str) -> list[str]:
    """Case does not count, and one text may list several with commas. A slip is an error, lest a column stay shown."""
    by_key: dict[str, list[str]] = {}
    for name, columns in known.items():
        by_key.setdefault(name_key(name), []).extend(columns)
    texts = [given] if isinstance(given, str) else given
    names = [
        part for text in texts for part in ([text] if name_key(text) in by_key else text.split(",")) if part.strip()
    ]
    for name in names:
        if name_key(name) not in by_key:
            nearest = ", ".join(
                f"'{each}'" for each, _, _ in process.extract(name, list(known), processor=name_key, limit=3)
            )
            raise InputError(f"{flag}: there is no column '{name.strip()}'; the nearest are {nearest}")
    return [column for name in names for column in by_key[name_key(name)]]
