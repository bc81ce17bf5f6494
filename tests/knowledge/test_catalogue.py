import gzip
import json
import random

import pyarrow
import pytest
from hypothesis import given
from hypothesis import strategies as st
from modeling_trip.pipelines import Conversation
from pyarrow import parquet
from transformers import pipeline

from modeling_trip import Catalogue, InputError, Sample
from modeling_trip.knowledge.catalogue import TURN_TRIPLES
from modeling_trip.knowledge.graph import KnowledgeGraph
from modeling_trip.knowledge.turn import Turn
from support import FILM, read_lines, write_lines

TRIPLES = [
    ("Fern", "Light", "shade, dappled"),
    ("Fern", "Price", "8.50"),
    ("Aloë", "Light", "sun"),
    ("Aloë", "Price", "12"),
]
ITEMS = [{"Name": "Fern", "Light": "shade, dappled", "Price": "8.50"}, {"Name": "Aloë", "Light": "sun", "Price": "12"}]
TABLE = 'Name,Light,Price\nFern,"shade, dappled",8.50\nAloë,sun,12\n'
TABBED = "".join("\t".join(triple) + "\n" for triple in TRIPLES)
FORMS = {
    "items.csv": TABLE,
    "marked.csv": "\ufeff" + TABLE.replace("\n", "\r\n"),
    "semicolons.csv": "Name;Light;Price\nFern;shade, dappled;8.50\nAloë;sun;12\n",
    "titled.csv": "Our plants,,\n,,\n" + TABLE + ",,\n\nPrices in euros\n",
    "titled-semicolons.csv": "Our plants, in spring\nName;Light;Price\nFern;shade, dappled;8.50\nAloë;sun;12\n",
    "spaced.csv": ' Name , Light , Price\n Fern , "shade, dappled", 8.50 \nAloë,sun,12,\n',
    "indexed.csv": ',ID,Plant,Light,Price\n0,7,Fern,"shade, dappled",8.50\n1,8,Aloë,sun,12\n',
    "name-last.csv": 'Light,Price,Title\n"shade, dappled",8.50,Fern\nsun,12,Aloë\n',
    "any-header.csv": TABLE.replace("Name", "Plant"),
    "header-again.csv": TABLE.replace("Aloë", "Name,Light,Price\nAloë"),
    "title-with-comma.csv": "Plants, spring 2027\n" + TABLE.replace("Name", "Plant"),
    "wide-title.csv": "Plants,spring,2027\n" + TABLE,
    "totals.csv": TABLE + ",,20.50\n",
    "space-after-quote.csv": TABLE.replace('d",', 'd" ,'),
    "ranked.csv": 'Light,Plant name,Price\n"shade, dappled",Fern,8.50\nsun,Aloë,12\n',
    "row-names.csv": TABLE.replace("Name", ""),
    "name-attribute-value.tsv": "name\tattribute\tvalue\n" + TABBED,
    "pandas.json": json.dumps({key: {"0": ITEMS[0][key], "1": ITEMS[1][key]} for key in ITEMS[0]}),
    "nested.json": '{"status": "ok", "data": {"items": [\n' + ",\n".join(map(json.dumps, ITEMS)) + "\n]}}",
    "by-id.json": json.dumps({"a1": ITEMS[0], "a2": ITEMS[1]}),
    "header.json": json.dumps([["subject", "relation", "object"], *TRIPLES]),
    "triples.tsv": "Subject\tPredicate\tObject\n" + TABBED,
    "no-header.tsv": TABBED,
    "reordered.tsv": "object\tsubject\trelation\tsource\n" + "".join(f"{o}\t{s}\t{r}\tx\n" for s, r, o in TRIPLES),
    "triples.json": json.dumps(TRIPLES, indent=1),
    "triples.jsonl": "\n".join(map(json.dumps, TRIPLES)),
    "named.json": json.dumps([dict(zip(["head", "relation", "tail"], triple, strict=True)) for triple in TRIPLES]),
    "items.json": json.dumps(ITEMS).replace('"8.50"', "8.50"),
    "items.jsonl": "\n".join(map(json.dumps, ITEMS)),
    "wrapped.json": json.dumps({"version": 2, "plants": ITEMS}, indent=2),
    "by-name.json": json.dumps({item["Name"]: {"Light": item["Light"], "Price": item["Price"]} for item in ITEMS}),
}


def read_triples(path, encoding="utf-8"):
    return Catalogue.of(path, encoding).triples


def read(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return list(read_triples(path))


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_triples(tmp_path, name):
    assert read(tmp_path / name, FORMS[name]) == TRIPLES


def test_parquet_gzip_and_another_encoding_give_the_same_triples(tmp_path):
    parquet.write_table(pyarrow.Table.from_pylist([item | {"Note": None} for item in ITEMS]), tmp_path / "a.parquet")
    (tmp_path / "a.csv.gz").write_bytes(gzip.compress(TABLE.encode()))
    assert list(read_triples(tmp_path / "a.parquet")) == list(read_triples(tmp_path / "a.csv.gz")) == TRIPLES
    with pytest.raises(InputError, match=r"not UTF-8 text.*--encoding"):
        read(tmp_path / "a.csv", TABLE, "cp1252")
    assert list(read_triples(tmp_path / "a.csv", "cp1252")) == TRIPLES


def test_values_come_back_as_they_were_typed(tmp_path):
    table = {"Name": ["Up"], "Year": [2009.0], "Rating": pyarrow.array([8.7], "float32"), "__index_level_0__": [4]}
    parquet.write_table(pyarrow.table(table), tmp_path / "a.parquet")
    assert list(read_triples(tmp_path / "a.parquet")) == [("Up", "Year", "2009"), ("Up", "Rating", "8.7")]
    assert read(tmp_path / "a.tsv", 's\tp\to\nUp\tReview\t"Great" fun\n') == [("Up", "Review", '"Great" fun')]


def test_a_large_catalogue_crowds_out_neither_the_targets_facts_nor_the_samples_own():
    triples = [(f"Item {n}", f"Field {field}", f"{n}/{field}") for n in range(100) for field in range(20)]
    profile = {"Bought": [f"Item {n}" for n in range(40)]}
    own = ("Shop", "Opens", "9am")
    sample = Sample(target=["Offer", "Item 99"], conversation=["Any C#?"], user_profile=profile, knowledge=[own])
    catalogue = Catalogue([*triples, ("C#", "Is", "sharp"), ("C++", "Is", "old")])
    seen = {edge.triple for edge in Turn.of(sample, catalogue=catalogue).graph.edges}
    assert {own, ("C#", "Is", "sharp"), *triples[-20:]} <= seen


def test_a_list_gives_a_fact_for_each_entry_and_a_sentence_stays_whole(tmp_path):
    sentence = "Water it well once a week in the summer; keep it dry"
    assert read(tmp_path / "a.csv", f"Name,Colour,Care,Note\nFern,red; blue,{sentence},\n") == [
        ("Fern", "Colour", "red"),
        ("Fern", "Colour", "blue"),
        ("Fern", "Care", sentence),
    ]
    assert read(tmp_path / "a.json", '[{"name": "Fern", "colour": ["red"], "size": {"width": 3}, "age": NaN}]') == [
        ("Fern", "colour", "red"),
        ("Fern", "size width", "3"),
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", TABLE + "Ivy,shade, deep,3\n", "a.csv, line 4: 4 cells, where line 1 has 3"),
        ("a.csv", "Plant,Price\nFern,1\nYew,2\nIvy, red, large,3\n", "a.csv, line 4: 4 cells, where line 1 has 2"),
        ("a.tsv", "s\tp\to\n\tLight\tsun\nFern\tLight\tsun\n", "a.tsv, line 2: field 's' is empty"),
        ("a.csv", TABLE + '"Ivy,shade,3\nYew,sun,4\n', "a.csv, line 4: .* quotation mark"),
        ("a.csv", TABLE + f"Ivy,{'x' * 20_001},3\n", "line 4: field 'Light': .* over the limit of 20,000"),
        ("a.csv", "from,by,to\nFern,Light,shade\nFern,Price,8\n", "line 1: these three columns could be"),
        ("a.csv", "Name\nFern\n", "no triples"),
        ("a.csv", "", "no triples"),
        ("a.json", '[["Fern", "Light", "shade"], ["Fern", "Light"]]', r"record 2: expected \[subject"),
        ("a.xlsx", "", "not a readable workbook"),
        ("a.xls", "", "save its sheet as CSV"),
        ("a.xml", "<rss><item>", "not a readable XML feed .*line 1"),
    ],
)
def test_a_fault_names_its_place(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / name, text)


def test_a_catalogue_past_the_limit_is_refused_at_that_line(tmp_path, monkeypatch):
    monkeypatch.setattr("modeling_trip.knowledge.reading.MAX_TRIPLES", 3)
    with pytest.raises(InputError, match="line 3: the catalogue is over the limit of 3 triples"):
        read(tmp_path / "a.csv", TABLE)


@given(st.lists(st.tuples(*[st.sampled_from(["a", "A", "b", "b  c", "b c", "é", ""])] * 3), max_size=30))
def test_a_small_catalogue_is_seen_whole_as_the_same_graph(triples):
    assert KnowledgeGraph(Catalogue.of(triples).near(["Silver River"], (), {})).edges == KnowledgeGraph(triples).edges


def test_beside_a_hub_a_turn_sees_its_target_what_was_said_and_each_kind_of_link():
    triples = [("Shop", "Sells", f"Item {n}") for n in range(3000)] + [("Shop", "Town", "Ely"), ("Far", "Is", "Away")]
    triples += [(f"Item {n}", "Price", f"{n} euros") for n in range(3000)] + [("Mall", "Holds", "Shop")]
    triples += [("Mall", "Holds", f"A stall {n}") for n in range(500)]
    sample = Sample(target=["Offer", "ITEM 2500"], conversation=["Is item 77 in the mall?"])
    seen = Catalogue(triples).ground(sample).knowledge
    assert seen == Catalogue(random.Random(0).sample(triples * 2, 2 * len(triples))).ground(sample).knowledge
    assert len(seen) == TURN_TRIPLES
    assert {
        *(("Shop", "Sells", item) for item in ("Item 2500", "Item 77")),
        ("Item 2500", "Price", "2500 euros"),
        ("Mall", "Holds", "Shop"),
        ("Shop", "Town", "Ely"),
    } <= set(seen)
    assert ("Far", "Is", "Away") not in seen


@pytest.fixture
def films(tmp_path):
    rows = [f" {s.upper() if s == 'Quiet Garden' else s} ;{r};{o}" for s, r, o in FILM["knowledge"] * 2]
    (tmp_path / "films.csv").write_text("Films\nsubject;relation;object\n" + "\n".join(rows))
    return tmp_path / "films.csv"


def test_each_way_to_give_a_catalogue_equals_knowledge_in_the_sample(bot, bot_dir, films):
    whole = FILM | {"conversation": ["Hello!", "Hello! How are you today?", "I am fine, thanks."]}
    bare, expected = {key: whole[key] for key in ("target", "conversation")}, bot(whole)
    assert expected["topic"] == "Amber Studio" != bot(bare)["topic"]
    assert pipeline("target-dialogue", model=bot_dir, knowledge=films)([bare]) == [expected]
    assert bot(bare, knowledge=FILM["knowledge"]) == bot(bare | {"knowledge": Catalogue.of(films)}) == expected
    assert "".join(bot.stream(bare, knowledge=films)) == expected["response"]
    assert Conversation(bot, FILM["target"], films).reply("Hello!") == bot(FILM)


def test_a_sample_cannot_name_a_file(bot, films):
    with pytest.raises(InputError, match="expected a list of triples"):
        bot(FILM | {"knowledge": str(films)})


def test_every_command_that_takes_samples_takes_a_catalogue(trip, small_data, bot_dir, encoder, backbone, tmp_path):
    turns = read_lines(small_data / "train.jsonl")
    shared = write_lines(tmp_path / "all.jsonl", sorted({tuple(t) for turn in turns for t in turn["knowledge"]}))
    for split in ("train", "dev"):
        bare = write_lines(tmp_path / f"sample_{split}.json", [turn | {"knowledge": []} for turn in turns])
    given, out = ["--knowledge", shared], tmp_path / "out.jsonl"
    brief = [*given, "--max-steps", 1]
    assert trip("train", "planner", tmp_path, "--out", tmp_path / "p", "--encoder", encoder, *brief)[0] == 0
    flags = ["--planner", tmp_path / "p", "--backbone", backbone, *brief]
    assert "recall 100" in trip("train", "generator", tmp_path, "--out", tmp_path / "b", *flags)[2]
    assert trip("predict", bare, "--model", bot_dir, "--out", out, *given)[0] == 0
    scores = json.loads(trip("evaluate", out, bare, "--json", "--model", bot_dir, *given)[1])
    assert min(scores["topic_f1"], scores["knowledge_f1"]) > 80
    assert "would replace the input" in trip("predict", bare, "--model", bot_dir, "--out", shared, *given)[2]
