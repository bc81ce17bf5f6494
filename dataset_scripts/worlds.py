"""Made-up catalogues, in many domains and shapes."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml

from modeling_trip.data.samples import Triple

from .user_lines import HELD_OUT_EVERY

FIRST = str.split(
    "Amber Arctic Bright Broken Cedar Copper Crimson Distant Electric Endless Gentle Golden Hidden Hollow Iron Ivory "
    "Little Lucky Maple Midnight Northern Painted Quiet Rapid Royal Secret Silver Summer Urban Velvet Wild"
)
SECOND = str.split(
    "Anchor Arrow Bridge Canyon Comet Compass Crown Echo Falcon Feather Garden Horizon Island Journey Lantern Meadow "
    "Mirror Otter Pebble Promise Ridge River Shadow Spark Thunder Tide Tower Valley Voyage Willow"
)
MODELS = ["2", "300", "X1", "Pro", "Mini", "Classic", "Plus", "II"]
FIRMS = ["Works", "Studio", "Collective", "Group", "House", "Company", "Guild", "Labs"]
KIND_RELATIONS = ["Category", "Type", "Group", "Range", "Class", "Department", "Section", "is a", "belongs to", "Topic"]
MAKER_RELATIONS = ["Brand", "Author", "Artist", "Director", "Designer", "Creator", "Origin", "Supplier", "made by"]
PRAISE = ["a favourite with our regulars", "new this season", "simple and well made", "bold, rich and hard to forget"]
VALUES: dict[str, Callable[[random.Random], str]] = {
    "Rating": lambda rng: f"{rng.randint(30, 95) / 10}",
    "Year": lambda rng: str(rng.randint(1970, 2026)),
    "Duration": lambda rng: rng.choice(["20 minutes", "1 hour", "95 min", "3 hours", "2 weeks"]),
    "Pages": lambda rng: str(rng.randint(90, 900)),
    "Price": lambda rng: rng.choice(["{} euros", "${}", "{}", "{}.99"]).format(rng.randint(4, 60)),
    "Address": lambda rng: f"{rng.randint(1, 40)} {rng.choice(SECOND)} Street",
    "Distance": lambda rng: f"{rng.randint(2, 30)} km",
    "Difficulty": lambda rng: rng.choice(["easy", "moderate", "hard"]),
    "Weight": lambda rng: f"{rng.randint(1, 20)} {rng.choice(['kg', 'oz'])}",
    "Warranty": lambda rng: f"{rng.randint(2, 5)} years",
    "Calories": lambda rng: f"{50 * rng.randint(3, 16)} kcal",
    "Colour": lambda rng: rng.choice(["black", "red", "navy", "white", "olive"]),
    "Size": lambda rng: rng.choice(["small", "medium", "large", "42", "XL"]),
    "Stock": lambda rng: rng.choice(["yes", "no", "in stock", "12"]),
    "Opening hours": lambda rng: rng.choice(["9 to 5", "weekdays only", "every day", "twice a week"]),
    **{
        relation: partial(random.Random.choice, seq=values.split(", "))
        for relation, values in {
            "Care": "wipe clean, keep dry, hand wash only",
            "Frequency": "daily, once a month, every other week",
            "Delivery": "next day, within a week, collection only",
            "Availability": "all year, summer only, sold out",
            "Age": "3 and up, 12+, adults",
            "Condition": "new, used, like new",
            "Level": "beginner, intermediate, advanced",
            "Capacity": "2 to 4, up to 10, 1 litre",
            "Storage": "cool and dark, room temperature, indoors",
            "Strength": "low, medium, high",
            "Status": "active, on sale, coming soon",
            "Best time": "morning, after dark, any time",
            "Returns": "within 30 days, not accepted, free",
            "Maintenance": "none, twice a year, little",
        }.items()
    },
    "Description": lambda rng: rng.choice(PRAISE),
}


@cache
def domains(held_out: bool) -> list[dict[str, Any]]:
    every = yaml.safe_load(Path(__file__).with_name("domains.yaml").read_bytes())
    return [domain for number, domain in enumerate(every, 1) if (number % HELD_OUT_EVERY == 0) == held_out]


@dataclass
class World:
    noun: str
    action: str
    triples: list[Triple] = field(default_factory=list)
    themes: dict[str, list[str]] = field(default_factory=dict)  # for each item, what is worth a chat on the way to it

    def facts_of(self, name: str) -> list[Triple]:
        return [triple for triple in self.triples if name in triple[::2]]


def world(rng: random.Random, held_out: bool = False, is_shop: bool = False) -> World:
    """A table of items, a graph of makers and their works, a mix of the two, or hardly anything.

    A shop is a longer table, with prices, stock and descriptions.
    """
    domain = rng.choice(domains(held_out))
    made = World(domain["noun"], rng.choice(domain["actions"]))
    (kind_relation, *kinds), (by, makes) = domain["kinds"], domain["maker"]
    if rng.random() < 0.4:
        kind_relation, by = rng.choice(KIND_RELATIONS), rng.choice(MAKER_RELATIONS)
    size = rng.choice([12, 18, 30] if is_shop else [1, 1, 2, 3, 4, 6, 9, 16])
    names = {f"{rng.choice(FIRST)} {rng.choice(SECOND)}": None for _ in range(size)}
    items = [f"{name} {rng.choice(MODELS)}" if rng.random() < 0.2 else name for name in names]
    makers = [f"{first} {rng.choice(FIRMS)}" for first in rng.sample(FIRST, rng.randint(1, 4))]
    has_kinds, has_makers, points_to_items = rng.random() < 0.7, rng.random() < 0.6, rng.random() < 0.5
    attributes = [*rng.sample(domain["facts"], rng.randint(0, 3)), *rng.sample(sorted(VALUES), rng.randint(0, 3))]
    values = VALUES
    if is_shop:
        has_kinds, points_to_items, attributes = True, False, ["Price", "Stock", "Description", *attributes[:2]]
        values = VALUES | _shop_values(rng, made.noun)

    for item in items:
        made.themes[item] = themes = []
        if has_kinds:
            themes.append(kind := rng.choice(kinds))
            made.triples.append((item, kind_relation, kind))
        if has_makers:
            themes.append(maker := rng.choice(makers))
            made.triples.append((maker, makes, item) if points_to_items else (item, by, maker))
        made.triples += ((item, relation, values[relation](rng)) for relation in dict.fromkeys(attributes))
    if is_shop:
        return made
    if has_makers and rng.random() < 0.5:
        made.triples += ((maker, "Founded", VALUES["Year"](rng)) for maker in makers)
        made.triples += ((maker, "Known for", VALUES["Description"](rng)) for maker in makers)
    if has_kinds and rng.random() < 0.2:
        made.triples += ((kind, "Part of", f"our {made.noun} range") for kind in kinds)
    if len(items) > 3 and rng.random() < 0.2:
        made.triples += ((one, "Similar to", other) for one, other in zip(items[::2], items[1::2], strict=False))
    return made


def _shop_values(rng: random.Random, noun: str) -> dict[str, Callable[[random.Random], str]]:
    """One shop writes all its prices, and all its stock, alike."""
    price, dearest = rng.choice(["{} euros", "${}", "£{}.99", "{}.00 EUR"]), rng.choice([30, 90, 600])
    stock = rng.choice([["0", "3", "8", "12", "40"], ["sold out", *["in stock"] * 4], ["no", *["yes"] * 4]])
    return {
        "Price": lambda rng: price.format(rng.randint(dearest // 8, dearest)),
        "Stock": lambda rng: rng.choice(stock),
        "Description": lambda rng: "This {} is {}. It is also {}.".format(noun, *rng.sample(PRAISE, 2)),
    }
