"""The files in `catalogues/` are model-written. In the full exports, "ZZ" and 31.17 mark what must stay hidden."""

import json
import math
import re
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from modeling_trip import Catalogue, InputError

FILES = Path(__file__).with_name("catalogues")
WITH_VARIANTS = [
    "shopify.csv",
    "shopify-new.csv",
    "woocommerce.csv",
    "google.tsv",
    "google-atom.xml",
    "magento.csv",
    "square.csv",
    "lightspeed.csv",
]


def facts(name, item):
    found = {}
    for subject, relation, value in Catalogue.of(FILES / name).triples:
        if subject == item:
            found.setdefault(relation, []).append(value)
    return found


def read(tmp_path, text, **choice):
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    return Catalogue.of(tmp_path / "a.csv", **choice)


@pytest.mark.parametrize("name", [*WITH_VARIANTS, "etsy.csv", "amazon.txt", "german.csv", "chinese.csv"])
def test_an_export_gives_its_published_items_at_their_current_prices_and_nothing_private(name, caplog):
    catalogue = Catalogue.of(FILES / name)
    assert catalogue.items.names == ["Moss Jumper", "Linen Scarf"]
    assert catalogue.items.price.least.tolist() == [80, 25]
    assert catalogue.items.in_stock.all()
    assert (catalogue.codes["MJ-M-G"], catalogue.codes["LS"]) == ("Moss Jumper", "Linen Scarf")
    everything = f"{catalogue.triples} {[each.values for each in catalogue.items.columns.values()]} {caplog.text}"
    assert "zz" not in everything.lower()
    assert "31.17" not in everything.replace(",", ".")
    assert len(caplog.messages) == 1


@pytest.mark.parametrize("name", WITH_VARIANTS)
def test_variants_are_one_item_whose_facts_say_which_costs_what(name):
    items = Catalogue.of(FILES / name).items
    assert (items.columns.get("Size") or items.columns["size"]).of(0) == ["S", "M"]
    small, medium = facts(name, "Moss Jumper")[items.price.name]
    assert (small[:2], small[-3:], medium[:2], medium[-3:]) == ("80", "(S)", "85", "(M)")


def test_shopify_s_form():
    assert Catalogue.of(FILES / "variants.csv").items.names == ["Harbour Shirt", "Wool Hat"]
    assert facts("variants.csv", "Harbour Shirt") == {
        "Description": ["Cotton shirt & soft collar."],
        "Vendor": ["Acme"],
        "Type": ["Shirts"],
        "Tags": ["men", "summer"],
        "Size": ["Small", "Medium", "Large"],
        "SKU": ["OS-S (Small)", "OS-M (Medium)", "OS-L (Large)"],
        "Stock": ["0 (Small, sold out)", "4 (Medium)", "9 (Large)"],
        "Price": ["50.00 (Small)", "55.00 (Medium)", "60.00 (Large)"],
    }
    assert facts("shopify.csv", "Moss Jumper")["Description"] == ["Warm. Lambswool. Made in Perth"]


def test_woocommerce_s_form():
    assert Catalogue.of(FILES / "parent-and-variations.csv").items.names == ["Stone Mug", "Oak Tray"]
    assert facts("parent-and-variations.csv", "Stone Mug") == {
        "SKU": ["mug", "mug-b (Blue)", "mug-w (White)"],
        "Colour": ["Blue", "White"],
        "Categories": ["Kitchen", "Mugs"],
        "In stock?": ["yes (Blue)", "no (White)"],
        "Price": ["9 (Blue)", "12 (White)"],
        "Sale price": ["9 (Blue)"],
        "Regular price": ["12 (Blue)"],
    }


def test_an_export_that_went_through_pandas_reads_the_same(tmp_path):
    text = (FILES / "woocommerce.csv").read_text(encoding="utf-8")
    with_points = re.sub(r"(?m)(?<![^,\n])(-?1|0|1[1-6])(?=,)", r"\1.0", text).replace(",85,", ",8.500E+01,")
    items = read(tmp_path, with_points).items
    assert (items.names, items.price.most.tolist()) == (["Moss Jumper", "Linen Scarf"], [85, 25])
    assert list(items.columns) == list(Catalogue.of(FILES / "woocommerce.csv").items.columns)


def test_a_feed_s_price_is_not_that_of_shipping():
    items = Catalogue.of(FILES / "feed.xml").items
    assert (items.price.least.tolist(), items.price.currency) == ([64, 29], "EUR")
    assert items.in_stock.tolist() == [True, False]


@pytest.mark.parametrize(
    ("name", "names", "columns"),
    [
        ("private.csv", ["Kentia Palm", "Parlour Palm", "Boston Fern"], ["Family", "Price"]),
        ("same-name.csv", ["Dune (1984)", "Dune (2021)", "Arrival"], ["Year", "Director", "Rating"]),
        ("product-and-model.csv", ["ZenBook 14", "XPS 13", "Pixel 9"], ["Product", "Price", "Colour"]),
        ("item-number.csv", ["Kentia Palm", "Boston Fern", "Aloe Vera"], ["Item", "Price", "Stock"]),
        ("doctors.csv", ["Ann Lee", "Bo Chan", "Cy Diaz"], ["Title", "Speciality"]),
        (
            "name-comes-late.csv",
            ["Linden House", "Canal Rooms", "Hotel Meridian"],
            ["Phone number", "Zip code", "Number of rooms", "Price"],
        ),
        ("three-columns.csv", ["Linden House", "Canal Rooms", "Hotel Meridian"], ["Property", "Price"]),
        ("total.csv", ["Kentia Palm", "Boston Fern"], ["Price"]),
        ("names-like-values.csv", ["Red", "12", "Lover", "Folk Tales"], ["Kind", "Colour", "Tracks", "Price"]),
        ("years-in-titles.csv", ["Toy Story (1995)", "American President, The (1995)", "Heat (1995)"], ["genres"]),
    ],
)
def test_a_sheet_s_items_and_facts(name, names, columns):
    assert Catalogue.of(FILES / name).items.names == names
    assert list(facts(name, names[0])) == columns


def test_markup_blanks_and_guarded_numbers(tmp_path):
    assert facts("markup-and-blanks.csv", "Desk") == {"Notes": ["Oak & steel"], "Price": ["30"], "Kind": ["table"]}
    assert facts("markup-and-blanks.csv", "Lamp") == {}
    catalogue = read(tmp_path, 'Name,Barcode,Fits,Maker\nPeg,="0123",a <b and c> d,R&D; AT&T\n')
    assert [value for _, _, value in catalogue.triples] == ["0123", "a <b and c> d", "R&D", "AT&T"]


def test_a_missing_header_and_a_doubtful_name_column_are_said(tmp_path, caplog):
    with pytest.raises(InputError, match="line 1: the header is missing"):
        Catalogue.of(FILES / "no-header.csv")
    with pytest.raises(InputError, match="--name-column"):
        read(tmp_path, "SKU,Price\nA-100,3\nA-101,4\n")
    table = "Grower,Variety,Price,Year\nAnn,Gala,3,2020\nBo,Fuji,4,2021\n"
    assert read(tmp_path, table).items.names == ["Ann", "Bo"]
    assert "from 'Grower'; if another column has them, give --name-column" in caplog.text
    assert read(tmp_path, table, name_column="variety").items.names == ["Gala", "Fuji"]


def test_namesakes_stay_apart_and_a_repeated_row_or_a_total_is_no_item(tmp_path):
    rows = "Name,Size,Price\nTee,S,5\nTee,M,5\nTee,M,5\nTee (S),S,6\nCap,,3\nCap,,4\nTotal Recall,,9\nCaps total,,37\n"
    names = ["Tee (S, 2)", "Tee (M)", "Tee (S)", "Cap (1)", "Cap (2)", "Total Recall"]
    assert read(tmp_path, rows).items.names == names


def test_columns_are_typed(tmp_path):
    catalogue = read(
        tmp_path,
        "Name;Price;Weight;Players;Outdoor;Genre;Tags;About;SKU;Stock\n"
        "Ant;1.299 €;1,5 kg;2 to 4;yes;war;old, slow;A game of ants.;A-1;sold out\n"
        "Bee;8,50 €;500 g;6+;no;peace;slow;Bees.;B-2;3\n"
        "Cat;$5;2 kg;1;N/A;war;;Cats.;C-3;\n",
    )
    items = catalogue.items
    kinds = ["number", "number", "number", "yes/no", "category", "list", "text", "code", "stock"]
    assert [column.kind for column in items.columns.values()] == kinds
    assert items.price.least.tolist() == pytest.approx([1299, 8.5, math.nan], nan_ok=True)
    assert (items.columns["Weight"].unit, items.columns["Weight"].least.tolist()) == ("kg", [1.5, 0.5, 2])
    assert items.columns["Players"].between(3, 3).tolist() == [True, False, False]
    assert items.columns["Players"].between(9, 9).tolist() == [False, True, False]
    assert items.columns["Outdoor"].between(1, 1).tolist() == [True, False, False]
    assert items.in_stock.tolist() == [False, True, True]
    assert catalogue.fact_only == {"price", "weight", "players", "outdoor", "about", "sku", "stock"}


def test_a_number_that_could_be_read_two_ways_follows_the_rest_of_its_table(tmp_path):
    table = "Name;Price;Pages;Stock\nAnt;{};1.200;1.500\nBee;９;800;2\n"
    commas, points = (read(tmp_path, table.format(price)).items for price in ("8,50", "8.50"))
    assert [each.least.tolist() for each in commas.columns.values()] == [[8.5, 9], [1200, 800], [1500, 2]]
    assert points.columns["Pages"].least.tolist() == [1.2, 800]


def test_triples_stay_as_they_are_and_have_items_too():
    triples = [("Inn", "cost", "N/A"), ("Inn", "price", "90"), ("Bar", "price", "70"), ("inn", "sale price", "60")]
    catalogue = Catalogue.of(triples)
    assert (list(catalogue.triples), catalogue.fact_only) == (triples, frozenset())
    assert (catalogue.items.names, catalogue.items.price.least.tolist()) == (["Inn", "Bar"], [60, 70])
    assert list(Catalogue.of(triples, hide=["Cost"]).triples) == triples[1:]


def test_a_workbook_reads_as_its_owner_sees_it(tmp_path, caplog):
    book = openpyxl.Workbook()
    book.active.title = "Suppliers"
    book.active.append(["Name", "Price"])
    book.active.append(["ZZ Mills", 3])
    header = ["Kind", "Name", "Price", "Alcohol", "Code", "Bottled", "Aside"]
    wine, beer = book.create_sheet("Wine"), book.create_sheet("Beer")
    for row in (
        ["Spring list"],
        [],
        header,
        ["red", "Rioja", 12.5, 0.135, 123, datetime(2020, 5, 1), "ZZ"],
        [None, "Douro", 9],
    ):
        wine.append(row)
    wine.merge_cells("A4:A5")
    wine["C4"].number_format, wine["D4"].number_format, wine["E4"].number_format = (
        "#,##0.00\\ [$€-407]",
        "0.0%",
        "00000",
    )
    wine.column_dimensions["G"].hidden = True
    beer.append(header)
    beer.append(["dark", "Stout"])
    book.save(tmp_path / "a.xlsx")
    values = [(subject, value) for subject, _, value in Catalogue.of(tmp_path / "a.xlsx").triples]
    rioja = [("Rioja", value) for value in ("red", "12.50 €", "13.5%", "00123", "2020-05-01")]
    assert values == [*rioja, ("Douro", "red"), ("Douro", "9"), ("Stout", "dark")]
    assert "did not read the sheet(s) 'Suppliers'" in caplog.text


def test_the_command_shows_how_a_file_is_read(trip):
    status, out, err = trip("catalogue", FILES / "private.csv", "--json", "--hide", "family")
    how = json.loads(out)
    assert (status, how["name_column"], how["shown"], len(how["items"])) == (0, "Name", ["Price"], 3)
    assert list(how["hidden"]) == ["Family", "Internal cost", "Supplier email", "Internal notes"]
    assert how["triples"][0] == ["Kentia Palm", "Price", "39 euros"]
    _, table, _ = trip("catalogue", FILES / "private.csv")
    assert "price EUR" in table
    assert "Internal notes" in table
    assert "overstocked" not in out + err + table
