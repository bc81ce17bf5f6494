"""How shops' exports spread one item over several rows and columns, and mark what is not for sale."""

import re
from collections.abc import Container, Iterable

from .cells import Cells, Table, amount, as_whole, sample_of, share, yes_or_no
from .headers import COST, PRICE, STOCK, Meaning, core, plain

_GROUP = Meaning("handle, url handle, item group id")
_PARENT = Meaning("parent( sku| id)?, ubergeordnetes produkt, superior, genitore, hoofd")
_OPTION = re.compile(
    r"(?:variant )?(?:option|attribute?|atributo|attributo|variation|eigenschap) (?:name |value )?(\d+|one|two|three)\b"
)
_VARYING = Meaning("colou?r, size, material, pattern, flavou?r, variation( name)?, variant name")
_SHOWS = Meaning(
    "(is )?(published|active|enabled|visible|live|listed|public|online)( (on|in) (online store|web*|site|store|shop))?,"
    "(show|publish) (online|on web*|on site|to e com), product online, veroffentlicht, aktiv, publie, actif, publicado,"
    "activo, pubblicato, attivo, gepubliceerd, actief, 上架, 发布"
)
_HIDES = Meaning("(is )?(archived|hidden|deleted|draft|disabled|inactive|unpublished|discontinued), 下架")
_STATUS = Meaning(
    "(product |item |post |listing |publish |publication )?(status|state), .*visibility.*, statut, estado, stato, 状态"
)
_OFF = Meaning(
    "draft, archived?, unpublished, inactive, incomplete, disabled, hidden, private, deleted, trash, offline,"
    "not (yet )?(published|live|listed|released|active|for sale)( yet)?, withdrawn, delisted, removed, unapproved,"
    "pending review, unlisted, discontinued, retired, expired, embargo*, unreleased, entwurf, archiviert, inaktiv,"
    "brouillon, inactif, borrador, archivado, inactivo, bozza, concept, 草稿, 下架"
)
_OFF_IN_NAME = re.compile(  # but a "Lager (Draft)" is for sale
    r"(?i)[(\[*]\s*(archived|deleted|unpublished|inactive|discontinued)\s*[)\]*]"
    r"|[(\[*-]\s*do not (use|publish|sell|list)\s*([)\]*]|$)"
)
_ON = Meaning("active, publish(ed)?, enabled, visible, live, aktiv, actif, activo, attivo, 上架")
_PADDED = re.compile(r"(\d+\.\d\d)(?:00|0000)$")
_EXPORTED_AS = {
    "body html": "Description",
    "variant grams": "Weight (g)",
    "weight value grams": "Weight (g)",
    "variant inventory qty": "Stock",
    "inventory quantity": "Stock",
}


class Rows:
    """Which rows are the variants of one item. Its first row is its head, or else a parent row that is no variant."""

    def __init__(self, table: Table, count: int) -> None:
        self.heads = list(range(count))
        self.parents: set[int] = set()
        self.bookkeeping: list[str] = []  # the columns that only tie rows together
        self.table = table
        has_variants = any(re.match(r"variant|option|item group", plain(name)) for name in table)
        for name in filter(_GROUP.is_all_of, table if has_variants else ()):
            self._group(table[name])
            self.bookkeeping.append(name)
        for name in table:
            if _PARENT.is_all_of(name):
                self._adopt(name, ((row, cell[0].removeprefix("id:")) for row, cell in table[name].items()), True)
            elif plain(name) == "configurable variations":  # Magento: "sku=A-S,size=S|sku=A-M,size=M"
                listed = (
                    (row, sku) for row, cell in table[name].items() for sku in re.findall("sku=([^,|]+)", cell[0])
                )
                self._adopt(name, listed, False)
        kinds = ("simple", "variable", "variation", "configurable", "physical", "grouped", "external", "virtual")
        for name in filter(Meaning("(product |item )?(type?|tipo)").is_all_of, table):
            if share(sample_of(table[name]), lambda each: each.lower().split(",")[0].split()[0] in kinds) > 0.8:
                self.bookkeeping.append(name)

    def join_by_name(self, names: Cells) -> None:
        """Square repeats an item's name on the row of each variation."""
        if any(plain(name) in ("variation name", "variant name") for name in self.table):
            self._group(names)

    def _group(self, keys: Cells) -> None:
        first: dict[tuple[str, ...], int] = {}
        for row, key in keys.items():
            self.heads[row] = first.setdefault(key, row)

    def _adopt(self, column: str, links: Iterable[tuple[int, str]], names_parent: bool) -> None:
        keys = [
            name for name in self.table if core(name) in ("id", "sku", "item sku", "seller sku", "ugs", "artikelnummer")
        ]
        row_of = {as_whole(cell[0]): row for name in keys for row, cell in self.table[name].items()}
        for row, key in links:
            if (other := row_of.get(as_whole(key), row)) != row:
                child, parent = (row, other) if names_parent else (other, row)
                self.heads[child] = parent
                self.parents.add(parent)
        if self.parents:
            self.bookkeeping.append(column)

    def unpublished(self, ignoring: Container[str]) -> set[int]:
        """The rows that are marked so, with the variants of an item that is."""
        off: set[int] = set()
        for name, cells in self.table.items():
            if name not in ignoring and (marks := _marks(name, cells)):
                off.update(row for row, cell in cells.items() if marks.get(cell[0]))
                if not _STATUS.is_all_of(name) or len(marks) == len(set(cells.values())):  # or it says more
                    self.bookkeeping.append(name)
        return off | {row for row, head in enumerate(self.heads) if head in off}


def marked_off(names: Cells, rows: Rows) -> set[int]:
    """The rows of items whose very names take them off sale, as "[ARCHIVED] Fern" does."""
    off = {row for row, cell in names.items() if _OFF_IN_NAME.search(cell[0])}
    return off | {row for row, head in enumerate(rows.heads) if head in off}


def _marks(name: str, cells: Cells) -> dict[str, bool]:
    """Whether each value takes an item off sale, if the column says that. "Published" may also hold a year."""
    if not any(each.is_all_of(name) for each in (_SHOWS, _HIDES, _STATUS)):
        return {}
    marks = {}
    for value in {cell[0] for cell in cells.values()}:
        truth = {"1": True, "x": True, "0": False, "-1": False, "2": False}.get(
            as_whole(value).lower(), yes_or_no(value)
        )
        if truth is not None and (core(name) in ("status", "state") or not _STATUS.is_all_of(name)):
            marks[value] = truth == _HIDES.is_all_of(name)
        elif _OFF.is_all_of(value) or _ON.is_all_of(value):
            marks[value] = _OFF.is_all_of(value)
    is_flag = (
        "status" in name.lower() or share(sample_of(cells), marks.__contains__) > 0.5 or any(map(str.isalpha, marks))
    )
    return marks if is_flag else {}


def unfolded(table: Table, rows: Rows) -> tuple[Table, dict[str, list[str]]]:
    """With a column for each option, such as Size, in place of the columns that hold an option's name and value.

    Also gives the new columns by the header that their values stood under.
    """
    table, made = dict(table), {}
    pairs: dict[str, dict[str, str]] = {}
    for name in table:
        said = plain(name)
        if numbered := _OPTION.search(said):
            part = re.search(r"\b(name|nom|nombre|nome|naam|visible|sichtbar)\b|\b(val|wert|waarde)|$", said)
            assert part is not None
            role = (
                "value" if part[2] else "shown" if part[1] in ("visible", "sichtbar") else "name" if part[1] else name
            )
            pairs.setdefault(numbered[1], {})[role] = name
    for pair in pairs.values():
        if "name" in pair and "value" in pair:
            taken = {role: table.pop(name) for role, name in pair.items()}
            made[pair["value"]] = _spread(table, _options(taken, rows))
    for name in [name for name in table if plain(name) == "additional attributes"]:  # Magento: "a=1,b=2"
        fields = re.compile(r'(\w+)="?(.*?)"?(?=,\w+=|$)')
        listed = (
            (row, key, (value,)) for row, cell in table.pop(name).items() for key, value in fields.findall(cell[0])
        )
        made[name] = _spread(table, listed)
    return table, made


def _options(pair: Table, rows: Rows) -> Iterable[tuple[int, str, tuple[str, ...]]]:
    for row, cell in pair["value"].items():
        option = pair["name"].get(row) or pair["name"].get(rows.heads[row])
        is_unseen = (
            as_whole(pair.get("shown", {}).get(row, ("",))[0]) == "0"
            and row not in rows.parents
            and rows.heads[row] == row
        )
        if option and not is_unseen and cell != ("Default Title",):
            values = (
                re.split(r"(?<!\\),(?!\d+\b\D)\s*|(?<!\\), ", cell[0])
                if "shown" in pair or row in rows.parents or len(pair) > 2
                else cell
            )
            yield (
                row,
                "Option" if option[0] == "Title" else option[0],
                tuple(each.replace("\\,", ",") for each in values if each),
            )


def _spread(table: Table, cells: Iterable[tuple[int, str, tuple[str, ...]]]) -> list[str]:
    spelling = {plain(name): name for name in table}
    new: Table = {}
    for row, name, cell in cells:
        if any(cell):
            new.setdefault(spelling.setdefault(plain(name), name), {})[row] = cell
    for name, column in new.items():
        table[name] = dict(sorted((table.get(name, {}) | column).items()))
    return list(new)


def is_option(name: str) -> bool:
    return _VARYING.is_all_of(name)


def with_conventions_applied(table: Table) -> Table:
    """Puts a currency or a unit beside its number, and drops what an export writes where it knows nothing."""
    table = dict(table)
    by_words = {plain(name): name for name in table}
    for said, name in by_words.items():
        cells = table.get(name, {})
        if said in ("currency", "currency code", "price currency", "wahrung", "devise", "moneda", "valuta", "货币"):
            _append(table, name, [each for each in table if PRICE.within(each) or COST.within(each)])
        elif said.endswith(" unit") and (measure := by_words.get(said.removesuffix(" unit"))):
            _append(table, name, [measure])
        elif _EXPORTED_AS.get(said) == "Weight (g)" or "compare at" in said:
            table[name] = {row: cell for row, cell in cells.items() if amount(cell)}
        elif said.endswith("inventory tracker") and cells:  # Shopify counts 0 of what it does not count
            for count in filter(STOCK.is_all_of, table):
                table[count] = {row: cell for row, cell in table[count].items() if row in cells or amount(cell) > 0}
        elif said == "categories" and "product websites" in by_words:  # Magento: "Root/Men/Tops,Root/Sale"
            table[name] = {
                row: tuple(dict.fromkeys(re.findall("/([^/,]+)", cell[0]))) or cell for row, cell in cells.items()
            }
        elif cells and all(_PADDED.fullmatch(cell[0]) for cell in cells.values()):
            table[name] = {row: (_PADDED.sub(r"\1", cell[0]).removesuffix(".00"),) for row, cell in cells.items()}
        elif said == "variation name":
            table[name] = {row: cell for row, cell in cells.items() if cell != ("Regular",)}
        elif said.endswith("in stock") and name.lower().endswith(("?", "is_in_stock")):
            spelled = {"1": ("yes",), "0": ("no",)}
            table[name] = {row: spelled.get(as_whole(cell[0]), cell) for row, cell in cells.items()}
    return table


def _append(table: Table, unit_column: str, measures: list[str]) -> None:
    if measures := [name for name in measures if name != unit_column and table.get(name)]:
        units = table.pop(unit_column)
        for name in measures:
            table[name] = {
                row: (f"{cell[0]} {units[row][0]}",) if row in units and re.fullmatch(r"[\d.,]+", cell[0]) else cell
                for row, cell in table[name].items()
            }


def label(name: str) -> str:
    """A header as a fact's relation, without the words of the program that exported it."""
    bare = re.sub(r"(?i)^(variants?[ _](?!name)|g:)|\s*\((product|variant)\.metafields\..*\)$", "", name)
    return _EXPORTED_AS.get(plain(name), bare) or "Note"
