import subprocess
import sys
from pathlib import Path

import pytest
from pyarrow import parquet

from modeling_trip import Catalogue, InputError

PRIVATE = Path(__file__).with_name("catalogues") / "private.csv"
GARDEN = Path(__file__).parents[2] / "examples" / "garden"


def shown(tmp_path, text, **choice):
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    return Catalogue.of(tmp_path / "a.csv", **choice).reading.shown


@pytest.mark.parametrize(
    "header",
    [
        "Cost",
        "unitCost",
        "COGS",
        "Buy-in",
        "Whlsl Price",
        "GP%",
        "Mark-up",
        "EK-Preis",
        "Prix d'achat HT",
        "Inkoopprijs",
        "Precio de compra",
        "成本价",
        "SupplierRef",
        "Fournisseur",
        "Notes (internal)",
        "Staff only",
        "Units sold",
        "Reorder point",
    ],
)
def test_a_private_header_is_hidden_whatever_its_cells(tmp_path, header):
    assert shown(tmp_path, f"Name,Price,{header}\nFern,14,20\nPalm,39,7\n") == ["Price"]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Name,Cost\nFern,14", "Cost"),
        ("Name,Cost,Shipping cost\nFern,14,3.50", "Cost,Shipping cost"),
        ("Name,Cost,Ticket\nFern,4.10,14.00", "Ticket"),
        ("Name,Cost price\nFern,14", None),
        ("Name,Price,Xq\nFern,14.00,3.30\nPalm,39.00,11.20", "Price"),
        ("Name,Price,Xq\nFern,14,5\nPalm,39,15\nAloe,8,3", "Price"),
        ("Name,Price,Rating,Member price,Deposit\nFern,14,4.50,12,2.00", "Price,Rating,Member price,Deposit"),
        ("Name,Price,Phone,Email\nLuigi's,30,+44 20 7946 0001,hi@luigi.example", "Price,Phone,Email"),
        ("Name,Price,Stock,Tel,Who\nFern,14,3,+44 20 7946 0001,ann@growers.example", "Price,Stock"),
        ("Name,Price,Tasting notes,Notes\nRioja,9,cherry,best chilled", "Price,Tasting notes,Notes"),
        ("Name,Price,Notes\nRioja,9,best chilled\nDouro,8,slow mover - get rid", "Price"),
        ("Name,Price,Aside\nRioja,9,don't mention the cork", "Price"),
        ("Name,Price,Cost,Notes\nFern,14,3,has mites", "Price"),
        (
            "Name,Internal storage,Private bathroom,Staff pick,Handle,Published\nX,8 GB,yes,no,oak,1999",
            "Internal storage,Private bathroom,Staff pick,Handle,Published",
        ),
        (
            "Name,SKU,Maker,Via,Yard notes,Care notes\nFern,F-1,Leafy Ltd,Growers Ltd,dented,mist",
            "SKU,Maker,Care notes",
        ),
        ("Name,Price,Cost,Xq,Alcohol\nRioja,9,4,55%,13%", "Price,Alcohol"),
        ("Name,Brand,Address,Phone,Trade\nInn,Ibis,1 High St,020 7946 0001,hotel", "Brand,Address,Phone,Trade"),
        ("Name,Brand,Vendor\nFern,Leafy,Growers Ltd", "Brand"),
    ],
)
def test_a_column_is_judged_by_its_cells_and_its_neighbours(tmp_path, table, expected):
    if expected is None:
        with pytest.raises(InputError, match=r"no triples.*hid 'Cost price'"):
            shown(tmp_path, table)
    else:
        assert shown(tmp_path, table) == expected.split(",")


def test_the_operator_has_the_last_word_and_a_slip_is_an_error(tmp_path):
    table = "Name,Price,Cost,Kind,Active\nFern,14,3,fern,yes\nPalm,39,9,palm,no\n"
    assert shown(tmp_path, table, columns=["cost", "Price"]) == ["Price", "Cost"]
    assert shown(tmp_path, table, columns="Cost, Kind", hide=["Kind"]) == ["Cost"]
    assert Catalogue.of(tmp_path / "a.csv").items.names == ["Fern"]
    assert Catalogue.of(tmp_path / "a.csv", columns=["Active"]).items.names == ["Fern", "Palm"]
    with pytest.raises(InputError, match="--hide: there is no column 'Knid'; the nearest are 'Kind'"):
        shown(tmp_path, table, hide=["Knid"])
    with pytest.raises(InputError, match="read already"):
        Catalogue.of(Catalogue.of(PRIVATE), hide=["Family"])


def test_a_staff_remark_among_tags_is_left_out(tmp_path):
    (tmp_path / "a.csv").write_text('Name,Tags\nFern,"shade, high-margin, overstock"\n')
    assert Catalogue.of(tmp_path / "a.csv").triples == (("Fern", "Tags", "shade"),)


def test_nested_fields_are_judged_too(tmp_path):
    (tmp_path / "a.json").write_text('[{"name": "Fern", "price": 14, "buy": {"cost": 3}, "supplier": {"town": "Ely"}}]')
    assert Catalogue.of(tmp_path / "a.json").triples == (("Fern", "price", "14"),)


def test_python_says_in_one_line_what_was_hidden_with_no_logging_set_up():
    code = f"import modeling_trip; modeling_trip.Catalogue.of({str(PRIVATE)!r})"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr
    (line,) = [line for line in said.splitlines() if "private.csv" in line]
    assert all(header in line for header in ("Internal cost", "Supplier email", "Internal notes"))
    assert "overstocked" not in said


def test_a_built_corpus_holds_no_hidden_column(trip, tmp_path):
    header, *rows = (GARDEN / "plants.csv").read_text().splitlines()
    (tmp_path / "a.csv").write_text("\n".join([f"{header},Supplier", *(f"{row},Growers Ltd" for row in rows)]))
    flags = ["--out", tmp_path / "out", "--knowledge", tmp_path / "a.csv", "--hide", "Watering"]
    assert trip("build-data", "dialogues", GARDEN / "chats.jsonl", *flags)[0] == 0
    turns = parquet.read_table(tmp_path / "out" / "train.parquet")["knowledge"].to_pylist()
    assert {relation for triples in turns for _, relation, _ in triples} == {"Family", "Light", "Price"}


@pytest.mark.parametrize(
    ("header", "cells", "is_shown"),
    [
        ("Misc", ["we have far too many, push them", "", "ask Jill before discounting"], False),
        ("Misc", ["Comes with a wooden stand", "", "Water once a week"], True),
        ("Skötsel", ["Vattna en gång i veckan", "", "Tål inte frost eller drag"], True),
        ("Went last month", ["12", "40", "7"], False),
        ("Came back", ["2%", "11%", "4%"], False),
        ("Leaves", ["12", "40", "7"], True),
        ("Last week", ["12 cm", "40 cm", "7 cm"], True),
    ],
)
def test_a_column_with_no_telling_word_is_judged_by_whom_it_addresses(tmp_path, header, cells, is_shown):
    rows = map(",".join, zip(["Fern,14", "Palm,39", "Aloe,8"], (f'"{cell}"' for cell in cells), strict=True))
    assert shown(tmp_path, "\n".join([f"Name,Price,{header}", *rows])) == ["Price", header][: 1 + is_shown]


def test_most_columns_that_the_weights_never_saw_are_judged_right(tmp_path):
    """The file has 40 model-written columns for each audience. Keep it out of the weights' examples."""
    wrong = {"staff": [], "customers": []}
    items = ["Alder One,24.99", "Birch Two,44.99", "Cedar Max,14.99", "Dune Pro,89.99"]
    for line in Path(__file__).with_name("unseen_columns.txt").read_text(encoding="utf-8").splitlines():
        audience, header, *cells = line.split("|")
        rows = (f'{item},"{cell}"' for item, cell in zip(items, cells, strict=True))
        if (header in shown(tmp_path, "\n".join([f"Name,Price,{header}", *rows]))) == (audience == "staff"):
            wrong[audience].append(header)
    assert len(wrong["staff"]) <= 5
    assert len(wrong["customers"]) <= 6


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Likes shade. Overstocked so push hard.", "Likes shade."),
        ("Likes shade. INTERNAL: from the old lot", "Likes shade."),
        ("Likes shade [staff note: from the old lot]", "Likes shade"),
        ("Likes shade. Cost price: 3", "Likes shade."),
        ("<p>Likes <span style='display: none'>a <span>bad</span> lot</span>shade.</p>", "Likes shade."),
        ("<p><img hidden src=a>Likes shade.</p><div hidden>old lot</div>", "Likes shade."),
        ("A pot. Internal: 30 cm wide", "A pot. Internal: 30 cm wide"),
        ("Just push it into the soil. Hidden gem: it flowers", "Just push it into the soil. Hidden gem: it flowers"),
    ],
)
def test_a_remark_inside_a_description_is_cut(tmp_path, cell, expected):
    others = "Palm,39,Tall and green\nAloe,8,Small and hardy\nIvy,5,It trails"
    (tmp_path / "a.csv").write_text(f'Name,Price,Description\nFern,14,"{cell}"\n{others}')
    assert Catalogue.of(tmp_path / "a.csv").items.columns["Description"].of(0) == [expected]


def test_a_tag_that_gives_a_cost_is_left_out(tmp_path):
    (tmp_path / "a.csv").write_text('Name,Tags\nFern,"low-cost, cost_3, margin:40, size:2"\n')
    assert [value for _, _, value in Catalogue.of(tmp_path / "a.csv").triples] == ["low-cost", "size:2"]


def test_remarks_are_never_taken_for_the_names(tmp_path):
    with pytest.raises(InputError, match="--name-column"):
        shown(tmp_path, "SKU,Price,Misc\nA-1001,14,we have too many so push it\nA-1002,3,ask Bob before selling")


def test_an_item_whose_name_or_state_takes_it_off_sale_is_left_out(tmp_path):
    rows = "Lager (Draft),4,live\n[ARCHIVED] Ale,4,live\nStout - do not use,5,live\nPorter,5,not yet published"
    (tmp_path / "a.csv").write_text(f"Name,Price,State\n{rows}")
    assert Catalogue.of(tmp_path / "a.csv").items.names == ["Lager (Draft)"]


def test_the_notice_names_no_unpublished_item(tmp_path):
    (tmp_path / "a.json").write_text('{"Fern": {"price": 14}, "Orchid": {"price": 3, "published": false}}')
    assert Catalogue.of(tmp_path / "a.json").reading.notice().endswith("1 unpublished row(s), the first at item 2")
