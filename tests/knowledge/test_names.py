import random
from itertools import product

import pytest

from modeling_trip.knowledge.names import Matcher, Names


def named(text, *names):
    return [mention.entity for mention in Matcher(Names(names)).mentions(text)]


@pytest.mark.parametrize(
    ("text", "names", "expected"),
    [
        ("I saw UP!", ["Up"], ["up"]),
        ("A cup of tea, and up we go", ["Up"], []),
        ("我喜欢周迅的戏", ["周迅"], ["周迅"]),
        ("Alien Nation is fun", ["Alien", "Alien Nation"], ["alien nation"]),
        ("Alien Nation, then Alien", ["Alien", "Alien Nation"], ["alien nation", "alien"]),
        ("amelie, SilverRiver or silver-rivers", ["Amélie", "Silver River"], ["amélie", *["silver river"] * 2]),
        ("C# or C++", ["C", "C#"], ["c#"]),
        ("I like ÷", ["÷"], ["÷"]),
    ],
)
def test_a_mention_is_of_whole_words(text, names, expected):
    assert named(text, *names) == expected


SHOP = [
    "Nordfjell",
    "Nordfjell Stormline 2 Ultralight Tent",
    "TrailCo Basecamp 2 Tent",
    "Alpkraft Larch Tent",
    "Alpkraft Larch Fleece",
    "Jennifer Lawrence",
    "Harbour Lights",
    "Toy Story (1995)",
    "American President, The (1995)",
    "Seven (a.k.a. Se7en) (1995)",
    "Heat (1995)",
    "Red",
    "12",
    "For You",
]
MATCHER = Matcher(Names(SHOP, {name.lower() for name in SHOP}, codes={"TEN-10007": SHOP[2]}))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The Stormline? No thanks, I want the Basecamp 2.", [1, 2]),
        ("the nordfjel stormline tent. how heavy is it", [1]),
        ("anything else by Nordfjell?", [0]),
        ("how much is TEN-10007? or ten10007", [2, 2]),
        ("is the basecmap any good", [2]),
        ("the larch fleece", [4]),
        ("the Alpkraft Larch", []),
        ("the Basecamp 4", []),
        ("an ultralight tent for 2", []),
        ("I prefer Jennifer Lopez", []),
        ("Is Harbor Lights fun?", [6]),
        ("I was at the toy store", []),
        ("I do not want Toy Story.", [7]),
        ("the american president, or Se7en", [8, 9]),
        ("i have seen heat", [10]),
        ("I can't stand the heat in here", []),
        ("Does it come in red?", []),
        ("Red shoes, please", []),
        ("Do you have Red?", [11]),
        ("No more than 12 euros", []),
        ("It costs 12.50, about 12.", []),
        ("I recommend 12. Is '12' in stock?", [12, 12]),
        ("What can I do for you?", []),
        ("I have a question for you", []),
        ("stormline2, or the base camp 2?", [1, 2]),
        ("we walk from base camp 2 km up", []),
        ("are stormlines light?", [1]),
        ("is the basecamp 4 kg?", [2]),
        ("Is Toy Story 2 as good?", []),
        ("I saw Toy Story 3 times", [7]),
        ("it is a toy story, really", []),
        ("Heat it first. We met Heat Miser", []),
        ("we really liked heat", [10]),
        ("Is For You any good? play for you", [13, 13]),
    ],
)
def test_names_as_people_say_them(text, expected):
    assert [mention.entity for mention in MATCHER.mentions(text)] == [SHOP[at].lower() for at in expected]


@pytest.mark.parametrize(
    ("text", "years"),
    [("I liked Dune", [1984, 2021]), ("Dune from 1984", [1984]), ("Dune, the 2021 one", [2021])],
)
def test_namesakes_are_all_meant_unless_the_text_tells_them_apart(text, years):
    assert named(text, "Dune (1984)", "Dune (2021)") == [f"dune ({year})" for year in years]


def test_a_slip_for_an_english_word_is_no_name():
    assert named("how are you todya", "I, Tonya (2017)") == []
    assert named("have you seen tonyya", "I, Tonya (2017)") == ["i, tonya (2017)"]


def test_among_many_like_names_a_part_finds_the_only_one_that_it_fits():
    rng = random.Random(0)
    brands, models, kinds = ([f"{stem}{chr(97 + at)}" for at in range(20)] for stem in ("Brandq", "Modelz", "Kindx"))
    names = rng.sample(list(map(" ".join, product(brands, models, kinds))), 600)
    matcher = Matcher(Names(names))
    for name in names[:100]:
        part = name.split(maxsplit=1)[1]
        fitting = [each.lower() for each in names if each.endswith(part)]
        assert [mention.entity for mention in matcher.mentions(f"the {part}?")] == fitting * (len(fitting) == 1)
