"""Which columns hold the parts of a triple, or the items' names."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..data.caching import MEGABYTE, ByteCache
from .cells import Cells, Table, sample_of, share
from .headers import ARTICLE_NUMBER, COST, DESCRIPTION, GROUPING, PLAIN_PRICE, STOCK, Meaning, plain
from .kinds import Kind, kind_of

PARTS = ("subject", "relation", "object")
RELATION_HEADERS = {"relation", "predicate", "rel", "relationship", "关系"}
PART_HEADERS = (
    {"subject", "s", "head", "h", "source", "entity", "主语", "主体", "实体"},
    RELATION_HEADERS | {"p", "r", "property", "attribute", "属性", "谓语"},
    {"object", "o", "tail", "t", "target", "value", "宾语", "客体", "值", "属性值"},
)
_NAMES = (  # the plainest first
    Meaning("name, nom, nombre, nome, naam, namn, navn, nazwa, ^(名称|名字|品名|姓名)$"),
    Meaning("title, titel, titre, titulo, titolo, tytul, ^(标题|书名|片名|菜名)$"),
    Meaning(
        "(item|product|article|listing|post|display|full) (name|title), (artikel|produkt|product)(name|naam|namn),"
        "(artikel)?bezeichnung, designation, libelle, nom (du produit|de l article), nombre del? (producto|articulo),"
        "nome (del |do )?(prodotto|produto), nazwa produktu, (商品|产品)(名称?|标题)"
    ),
)
_THING = Meaning(
    "item, product, article, artikel, produkt, produit, producto, articulo, prodotto, articolo, produto, ^(商品|产品)$"
)
_KIND_OF_THING = Meaning(
    "model, modell, modele, modelo, modello, hotel, restaurant, plant, film, movie, book, game, dish, course, wine,"
    "tour, service, recipe, song, album, event, venue, 型号"
)
_CALLED_SO = Meaning("*name$, *title$, 名称?$")
_FIRST_NAME = Meaning("(first|given|fore) name, vorname, prenom, voornaam, nombre")
_LAST_NAME = Meaning("(last|family|sur) name, nachname, nom, nom de famille, achternaam, apellidos?, cognome")
_FAMILIAR = Meaning("id, brand, colou?r, size, year, rating, weight, kind, genre, notes?, author, city, status")
UNIQUE_ENOUGH = 0.8
Columns = tuple[str, ...]


class NameColumn(NamedTuple):
    headers: Columns  # a person's name may stand in two
    is_doubtful: bool = False


@ByteCache(MEGABYTE)
def named_column(columns: Columns) -> int | None:
    """The column whose header says outright that it holds the items' names."""
    return next((at for name in (*_NAMES, _THING) for at, header in enumerate(columns) if name.is_all_of(header)), None)


@ByteCache(MEGABYTE)
def part_columns(columns: Columns) -> tuple[int, ...]:
    """Where the subject, relation and object stand, if the headers are those of triples."""
    said = list(map(plain, columns))
    found = [next((at for at, header in enumerate(said) if header in known), -1) for known in PART_HEADERS]
    if -1 not in found and named_column(columns) is None:
        return tuple(found)
    if len(said) != 3 or found[1] != 1:
        return ()
    # "Hotel, Property, Price" is a table of items.
    return (
        (0, 1, 2) if said[1] in RELATION_HEADERS or not is_familiar(columns[2]) or DESCRIPTION.within(said[2]) else ()
    )


def is_familiar(text: str) -> bool:
    """Whether it is a word that tables of items have in their headers."""
    usual = (PLAIN_PRICE, COST, STOCK, ARTICLE_NUMBER, DESCRIPTION, GROUPING)
    return any(each.is_all_of(text) for each in (*_NAMES, _THING, _KIND_OF_THING, _FAMILIAR, *usual))


def name_column(table: Table) -> NameColumn | None:
    """By its header, where the cells bear that out. Otherwise the column of words that best tells the rows apart."""
    filled = [name for name, cells in table.items() if cells]
    first, last = (next(filter(part.is_all_of, filled), None) for part in (_FIRST_NAME, _LAST_NAME))
    if first and last:
        return NameColumn((first, last))
    distinct = {name: len(set(table[name].values())) for name in filled if _could_be_names(name, table[name])}
    fitting = [name for name, count in distinct.items() if count >= UNIQUE_ENOUGH * max(distinct.values())]
    if outright := [name for name in _matching(_NAMES, filled) if not _is_honorific(table[name])]:
        return NameColumn((next((name for name in outright if name in distinct), outright[0]),))
    things = _matching([_THING], distinct)
    likely = [*_matching([_THING, _KIND_OF_THING], fitting), *filter(_CALLED_SO.within, fitting)]
    likely = likely or things or [*filter(DESCRIPTION.within, fitting[:1]), *_matching([_KIND_OF_THING], distinct)]
    if likely:
        return NameColumn((likely[0],), DESCRIPTION.within(likely[0]) and not any(map(_THING.is_all_of, filled)))
    return NameColumn((fitting[0],), len(fitting) > 1 or is_familiar(fitting[0])) if fitting else None


def _matching(meanings: Iterable[Meaning], names: Iterable[str]) -> list[str]:
    return [name for meaning in meanings for name in names if meaning.is_all_of(name)]


def _could_be_names(name: str, cells: Cells) -> bool:
    sample = sample_of(cells)
    if share(sample, lambda each: len(each) < 150 and any(map(str.isalpha, each))) < 0.5:
        return False
    if _matching(_NAMES, [name]):
        return not _is_honorific(cells)
    # A model may be called X200, and a short description may be all that names an item.
    kind = kind_of("" if DESCRIPTION.within(name) else name, sample)
    is_label = bool(_matching([_THING], [name]) and kind is not Kind.CODE) or _KIND_OF_THING.is_all_of(name)
    return (
        is_label or kind is Kind.CATEGORY or (kind is Kind.TEXT and share(sample, re.compile(r"\.$|^\d").search) < 0.5)
    )


def _is_honorific(cells: Cells) -> bool:
    return share(sample_of(cells), re.compile(r"(?i)((dr|prof|mr|mrs|ms|mx|miss|sir|herr|frau)\.? ?)+").fullmatch) > 0.5
