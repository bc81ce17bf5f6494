"""Model-written turns for each step of the starter, about made-up items."""

import random
import re
from collections.abc import Callable, Sequence
from typing import Any

from modeling_trip.data.samples import NO_TOPIC, Triple
from modeling_trip.planner import actions
from modeling_trip.replies.brief_prompt import WORDINGS

from .made_up_facts import Inventor, Told, joined, sentence, told_together, written
from .user_lines import user_lines

Row = dict[str, Any]
UNSEEN_TARGET = "Recommend", "Xyzzy Unseen"


def row(
    said: str,
    action: str,
    topic: str | None,
    reply: str,
    *,
    wording: int = 0,
    is_new: bool = False,
    is_target: bool = False,
    knowledge: Sequence[Triple] = (),
    **brief: Any,
) -> Row:
    """A turn with only as much of a past as its prompt depends on: the step's repeats, and whether the topic is new."""
    earlier = [{"role": "assistant", "content": "...", "action": action}] * wording
    known = [{"role": "user", "content": topic}] if topic and not is_new else []
    return {
        "target": (action, topic) if is_target else UNSEEN_TARGET,
        "knowledge": [*knowledge, (UNSEEN_TARGET[1], "is", "unseen")] if knowledge else [],
        "conversation": [*known, *earlier, *([{"role": "user", "content": said}] if said else [])],
        "action_path": [action],
        "topic_path": [topic or NO_TOPIC],
        "response": reply,
        "brief": brief,
    }


def triples(subject: str, facts: Sequence[Told]) -> list[Triple]:
    return [triple for fact in facts for triple in fact.triples(subject)]


class Scene(Inventor):
    """Each public method of a subclass makes one kind of turn."""

    def __init__(self, rng: random.Random) -> None:
        super().__init__(rng)
        self.name, self.wording = self.item(), rng.randrange(WORDINGS)

    def user(self, *kinds: str, **slots: str) -> str:
        kind = self.rng.choice(kinds)
        return self.typed(self.rng.choice(written()["users"].get(kind) or user_lines()[kind]), **slots)

    def typed(self, line: str, **slots: str) -> str:
        makers: dict[str, Callable[[], str]] = {
            "it": lambda: self.rng.choice(["it", "it", "that", "this one", self.name, self.short(self.name)]),
            "name": self.item,
            "noun": lambda: self.domain["noun"],
            "kind": lambda: self.kind().lower(),
            "number": lambda: self.filled(self.one_of("%|%0|%#0")),
        }
        return re.sub(r"{(\w+)}", lambda slot: slots.get(slot[1]) or makers[slot[1]](), line)

    def short(self, name: str) -> str:
        return f"the {' '.join(name.split()[1:3]).lower()}" if len(name.split()) > 2 else name

    def reply(self, kind: str, **slots: str) -> str:
        wordings = written()["replies"][kind]
        return wordings[self.wording % len(wordings)].format(**slots)


class Leading(Scene):
    """The steps that lead to an offer, and those after it."""

    def step(self, said: str, action: str, topic: str | None, *parts: str, **labels: Any) -> Row:
        opening = self.reply(labels["reaction"]) if labels.get("reaction") else ""
        return row(said, action, topic, " ".join(filter(None, [opening, *parts])), wording=self.wording, **labels)

    def heard(self, *kinds: str) -> tuple[str, str | None]:
        reaction = self.rng.choices([None, "passes", "has_it"], [7, 2, 1])[0]
        return self.user(*[reaction] if reaction else kinds), reaction

    def courtesy(self) -> Row:
        action, kind, reply = self.rng.choice(
            [
                (actions.GREET, "greet", "greet"),
                (actions.GREET, "request", "greet"),
                (actions.PART, "leave", "part"),
                (actions.HAND_OVER, "complains", "hand_over"),
                (actions.WISH_WELL, "thanks", "thanked"),
                (actions.WISH_WELL, self.one_of("accepts|agree"), "wish_well"),
                (actions.WISH_WELL, "accepts", "accepted"),
            ]
        )
        said = "" if action == actions.GREET and self.rng.random() < 0.15 else self.user(kind)
        topic = self.name if reply == "accepted" else None
        is_new = self.rng.random() < 0.4
        return self.step(said, action, topic, self.reply(reply, topic=self.name), is_new=is_new)

    def aside(self) -> Row:
        said, reply = self.rng.choice(written()["asides"]).split("|")
        if said.lower().startswith(("how", "are", "wh")) and self.rng.random() < 0.7:
            facts = triples(self.name, self.facts(self.rng.choice([0, 2, 3])))
            reply = f"{reply} {written()['replies']['lead_back'][0]}"
            return row(said, actions.ANSWER, self.name if facts else None, reply, facts=facts)
        return self.step(said, actions.SMALL_TALK, None, reply, self.reply("lead_back"))

    def explore(self) -> Row:
        said, reaction = self.heard("vague", "request", "want", "agree")
        column, examples = self.domain["kinds"][0], sorted({self.kind().lower(): 0 for _ in range(3)})
        examples = [each.title() for each in examples] if self.rng.random() < 0.5 else examples
        kind, narrowing = self.rng.choices(
            [("explore", None), ("budget", ("budget", ())), ("narrow", (column, examples))], [1, 1, 3]
        )[0]
        noun = column.lower() if " " not in column else "kind"
        reply = self.reply(kind, column=noun, examples=joined(examples), choices=joined(examples, "or"))
        return self.step(said, actions.EXPLORE, None, reply, reaction=reaction, narrowing=narrowing)

    def chat(self) -> Row:
        """About a kind or a maker, at times by way of an item that the user spoke of."""
        rng, is_kind, is_new = self.rng, self.rng.random() < 0.45, self.rng.random() < 0.65
        if is_kind:
            link = Told(self.one_of(f"{self.domain['kinds'][0]}|Category|Genre"), [self.kind()], "", "")
            link.clause = f"{{s}} comes under {link.values[0]}"
        else:
            makers = ("Brand", "Author", "Director", "Cast")
            link = self.told(rng.choice([a for a in written()["attributes"] if a["relations"].startswith(makers)]))
            link.clause = link.clause.replace(joined(link.values), link.values[0])
        topic = link.values[0]
        knowledge = [(self.name, link.relation, topic)]
        if not is_kind and rng.random() < 0.3:
            relation, verb = rng.choice(written()["works"]).split("|")
            knowledge, link.clause = [(topic, relation, self.name)], f"{topic} {verb} {{s}}"
        said, reaction = self.heard("request", "agree", "greet", "vague", "want")
        facts, lead = [], ""
        if not is_new:
            said, reaction = self.user("interest", "want", name=topic, kind=topic.lower()), None
        elif rng.random() < 0.35:
            said, reaction = self.user("interest", "agree", name=self.name), None
            facts, lead = knowledge, sentence(link.said(self.name))
        elif not is_kind and rng.random() < 0.4:
            own = self.told(self.column())
            facts, lead = own.triples(topic), sentence(own.said(topic))
        reply = self.reply("chat" if not is_new else "bring_up_kind" if is_kind else "bring_up_name", topic=topic)
        labels = {"is_new": is_new, "knowledge": knowledge, "facts": facts, "reaction": reaction}
        return self.step(said, actions.CHAT, topic, lead, reply, **labels)

    def chat_on_an_item(self) -> Row:
        facts, is_new = self.selling_points(self.rng.randint(1, 2)), self.rng.random() < 0.4
        told = told_together(facts)
        parts = (self.reply("bring_up_name", topic=self.name), told) if is_new else (told, self.reply("chat_on"))
        said = self.user("agree", "vague")
        return self.step(said, actions.CHAT, self.name, *parts, is_new=is_new, facts=triples(self.name, facts))

    def selling_points(self, count: int) -> list[Told]:
        facts = self.facts(count)
        if facts and self.rng.random() < 0.4:
            facts[-1] = self.described(1)
        return facts

    def pitch(self) -> Row:
        rng, (said, reaction) = self.rng, self.heard("want", "want", "agree", "request")
        facts = self.selling_points(rng.choice([0, 1, 2, 2, 2, 2, 3, 3, 3, 3]))
        shown, told = triples(self.name, facts), told_together(facts)
        if rng.random() < 0.06:
            (relation, verb), maker = rng.choice(written()["works"]).split("|"), self.filled("&")
            shown, told = [(maker, relation, self.name), *shown], f"{maker} {verb} it. {told}".strip()
        kind = rng.choices(["target", "suggest", "nearest"], [6, 2, 2])[0]
        action = rng.choice(self.domain["actions"] + written()["target_actions"][: rng.randrange(13)])
        action = action if kind == "target" else actions.SUGGEST
        closes = (close for words, close in written()["closes"].items() if re.search(words, action))
        parts = self.reply("nearest" if kind == "nearest" else "offer", topic=self.name), told
        labels = {"is_target": kind == "target", "is_nearest": kind == "nearest", "reaction": reaction, "facts": shown}
        close = next(closes, self.reply("close"))
        return self.step(said, action, self.name, *parts, close, is_new=True, **labels)

    def own_action(self) -> Row:
        action, reply = self.rng.choice(written()["own_actions"]).split("|")
        topic = self.name if "{topic}" in reply else None
        facts = self.facts(self.rng.randint(1, 2)) if topic else []
        reply = reply.format(topic=topic, facts=told_together(facts))
        labels = {"is_new": self.rng.random() < 0.6, "facts": triples(self.name, facts)}
        return self.step(self.user("agree", "want", "request", "complains"), action, topic, reply, **labels)


class Answering(Scene):
    def answer(
        self, said: str, reply: str, kind: str, asked: Sequence[Triple], is_yes: bool | None = None, **labels: Any
    ) -> Row:
        topic = labels.pop("topic", self.name)
        answer = {"kind": kind, "topic": topic, "facts": asked, "is_yes": is_yes}
        if self.rng.random() < 0.35:  # the catalogue's answer stands, whatever the message looks like
            said = f"{self.user('preamble')} {self.rng.choice([said, said, self.user('follow_up', 'unknown')])}"
        return row(said, actions.ANSWER, topic, reply, answer=answer, **labels)

    def attributes(self) -> Row:
        """One or two that were asked for, among others. At times the catalogue has missed that they were."""
        rng = self.rng
        asked = (facts := self.facts(5, flags=0.25))[: rng.choice([1, 1, 1, 2, 2, 3])]
        others = facts[len(asked) :][: rng.choice([0, 0, 0, 1, 2, 3])]
        said = " ".join(self.typed(fact.question) for fact in asked)
        asked.sort(key=lambda fact: fact.truth is None)
        truths = [fact.truth for fact in asked if fact.truth is not None]
        is_yes = truths[0] if len(set(truths)) == 1 else None
        is_new = rng.random() < 0.15 and not truths
        clauses = [fact.said(self.name if is_new and not at else None) for at, fact in enumerate(asked)]
        is_new = is_new and self.name in clauses[0]
        opening = {True: "Yes, ", False: "No, ", None: ""}[is_yes]
        reply = sentence(opening + (", but " if len(set(truths)) > 1 else ", and ").join(clauses[:2]))
        reply = " ".join([reply, *map(sentence, clauses[2:])])
        starred = asked[: rng.choices([3, 1, 0], [12, 1, 2])[0]]
        starred = asked if starred and len(set(truths)) > 1 else starred  # or the guarantee would hold both to one
        unstarred = rng.sample(rest := [*asked[len(starred) :], *others], len(rest))
        labels: Row = {"facts": triples(self.name, unstarred), "is_new": is_new}
        if not starred:
            return row(said, actions.ANSWER, self.name, reply, **labels)
        is_yes = is_yes if len(asked) == 1 and rng.random() < 0.8 else None
        return self.answer(said, reply, "attribute", triples(self.name, starred), is_yes, **labels)

    def who(self) -> Row:
        """The step's topic is the answer."""
        fact = self.told(self.rng.choice([each for each in written()["attributes"] if "&" in each.get("values", "")]))
        reply, asked = sentence(fact.said(self.name)), fact.triples(self.name)
        return self.answer(self.typed(fact.question), reply, "attribute", asked, topic=fact.values[0], is_new=True)

    def whether(self) -> Row:
        attribute = self.attribute("whether")
        fact, guess = self.told(attribute), self.told(attribute).values[0]
        guess = self.rng.choice(fact.values) if self.rng.random() < 0.45 else guess
        said, is_yes = self.typed(self.one_of(attribute["whether"]), v=guess.lower()), guess in fact.values
        reply = sentence(f"{'Yes' if is_yes else 'No'}, {fact.said()}")
        return self.answer(said, reply, "attribute", fact.triples(self.name), is_yes)

    def from_a_description(self) -> Row:
        """It is quoted, since a small model that puts it in other words often makes it false."""
        fact = self.described(self.rng.choice([1, 2, 2]))
        said, reply = self.typed(fact.question), self.reply("quote", text=fact.clause)
        if self.rng.random() < 0.2:
            return row(said, actions.ANSWER, self.name, reply, facts=triples(self.name, [*self.facts(1), fact]))
        is_yes = (said.lower().startswith(("is ", "are ", "can ", "does ")) and self.rng.random() < 0.7) or None
        return self.answer(said, f"Yes. {reply}" if is_yes else reply, "attribute", fact.triples(self.name), is_yes)

    def tell_more(self) -> Row:
        facts = self.facts(self.rng.randint(1, 4), flags=0)
        if self.rng.random() < 0.4:
            facts[-1] = self.described(self.rng.randint(1, 2))
            facts[-1].clause = self.reply("quote", text=facts[-1].clause)
        said, reply, shown = self.user("more"), told_together(facts), triples(self.name, facts)
        if self.rng.random() < 0.25:
            return row(said, actions.ANSWER, self.name, reply, facts=shown)
        return self.answer(said, reply, "attribute", shown)

    def unknown(self) -> Row:
        missing, *facts = self.facts(self.rng.randint(1, 4), flags=0.4)
        said = self.typed(missing.question) if self.rng.random() < 0.6 else self.user("unknown")
        topic = self.name if self.rng.random() < 0.8 else None
        if self.rng.random() < 0.3:
            return self.answer(said, self.reply("unknown"), "unknown", [], topic=topic)
        return row(said, actions.ANSWER, topic, self.reply("unknown"), facts=triples(self.name, facts) if topic else [])

    def stock(self) -> Row:
        is_yes, is_count, is_new = (self.rng.random() < share for share in (0.5, 0.2, 0.2))
        value = self.filled(self.one_of("%|%#|%##|yes|in stock" if is_yes else "0|0|no|sold out|out of stock"))
        subject = self.name if is_new else "it"
        reply = f"Yes, {subject} is in stock." if is_yes else f"No, {subject} is sold out at the moment."
        reply += f" We have {value}." if is_yes and value.isdigit() else ""
        fact = (self.name, self.one_of(written()["stocks"]), value)
        said = self.user("stock_count" if is_count else "stock")
        return self.answer(said, reply, "stock", [fact], is_yes if self.rng.random() < 0.8 else None, is_new=is_new)

    def alike(self, count: int) -> tuple[dict[str, str], list[tuple[str, Told]]]:
        """Items with one relation in one unit, from the least up."""
        attribute = self.attribute("less")
        relation, pattern = self.one_of(attribute["relations"]), self.one_of(attribute.get("values", ""))
        facts = [self.told(attribute, relation, pattern) for _ in range(count)]
        facts.sort(key=lambda fact: fact.values[0])
        return attribute, list(zip([self.name, *(self.item() for _ in facts[1:])], facts, strict=False))

    def ranked(self, count: int) -> tuple[list[str], list[tuple[str, Told]]]:
        """A comparative and its superlative, and the items with the winner first."""
        (attribute, pairs), side = self.alike(count), self.one_of("less|more")
        if self.rng.random() < 0.2:
            column = self.column()
            pairs = [(name, self.told(column)) for name, _ in pairs]
        elif "weigh" in attribute["says"] and self.rng.random() < 0.4:
            for _, fact in pairs:
                lead = self.one_of("A sturdy model weighing|Made for two,|Compact and quiet, at only")
                tail = self.one_of("Packs flat.|Made in our own workshop.|With a 2-year guarantee.")
                fact.relation, fact.values = "Description", [f"{lead} {fact.values[0]}. {tail}"]
        return attribute[side].split("|"), pairs if side == "less" else pairs[::-1]

    def comparison(self) -> Row:
        (word, _), pairs = self.ranked(2)
        (winner, _), names = pairs[0], self.rng.sample([name for name, _ in pairs], 2)
        kind = self.rng.choices(["compare", "compare_whether"], [4, 1])[0]
        said = self.user(kind, word=word, one=self.short(names[0]), other=self.short(names[1]))
        is_yes = names[0] == winner if kind == "compare_whether" else None
        reply = ", while ".join(fact.said(name) for name, fact in pairs)
        topic = None if pairs[0][1].values == pairs[1][1].values else winner
        if topic and is_yes is None:
            both = f"{pairs[0][1].said()}, while {pairs[1][1].said(pairs[1][0])}"
            reply = f"{self.reply('winner', topic=winner)} {sentence(both)}"
        reply = {True: "Yes, ", False: "No, ", None: ""}[is_yes] + reply
        facts = [fact.triples(name)[0] for name, fact in pairs]
        return self.answer(said, sentence(reply), "comparison", facts, is_yes, topic=topic, is_new=True)

    def contrast(self) -> Row:
        """With no winner: two items in one or two respects, or three in one."""
        names = [self.name, *(self.item() for _ in range(self.rng.choice([1, 1, 1, 1, 2])))]
        attributes = {each["relations"]: each for each in (self.attribute("less"), self.attribute())}
        facts, parts = list[Triple](), []
        for attribute in list(attributes.values())[: 4 - len(names) - (self.rng.random() < 0.2) or 1]:
            relation, pattern = self.one_of(attribute["relations"]), self.one_of(attribute.get("values", ""))
            own = [self.told(attribute, relation, pattern) for _ in names]
            facts += (triple for name, fact in zip(names, own, strict=True) for triple in fact.triples(name))
            *firsts, last = (fact.said(name) for name, fact in zip(names, own, strict=True))
            parts.append(sentence(f"{', '.join(firsts)}, while {last}"))
        said = self.user("contrast", one=self.short(names[0]), other=self.short(names[1]))
        return self.answer(said, " ".join(parts), "comparison", facts, topic=None)

    def with_price(self, fact: Told) -> list[Told]:
        is_added = "costs" not in fact.clause and self.rng.random() < 0.7
        return [fact, self.told(written()["attributes"][0])] if is_added else [fact]

    def extreme(self) -> Row:
        (_, word), ((name, fact),) = self.ranked(1)
        facts = self.with_price(fact)
        reply = f"{self.reply('winner', topic=name)} {told_together(facts)}"
        return self.answer(self.user("extreme", word=word), reply, "extreme", triples(name, facts), is_new=True)

    def kinds(self) -> Row:
        """What the shop has, when asked, or when it lacks what was asked for."""
        makers = [self.word() for _ in range(self.rng.randint(2, 6))]
        kinds = list({self.one_of(f"{self.kind()}|{self.word()}s").title(): 0 for _ in range(self.rng.randint(3, 6))})
        narrowing = ("Brand", makers) if self.rng.random() < 0.3 else (self.domain["kinds"][0], kinds)
        reply = f"We have {joined(narrowing[1])}."
        if self.rng.random() < 0.5:
            said = self.one_of(f"What do you sell?|which {narrowing[0].lower()}s do you have|What is there?")
            return self.answer(said, reply, "list", [], topic=None, narrowing=narrowing)
        reply = f"{self.reply('none')} {reply}"
        return self.answer(self.user("none"), reply, "no_such_thing", [], False, topic=None, narrowing=narrowing)

    def listing(self) -> Row:
        is_plain = self.rng.random() < 0.3
        _, pairs = self.alike(self.rng.choice([1, 2, 2, 3, 3, 4]))
        facts = [fact.triples(name)[0] for name, fact in pairs]
        entries = [f"{name} ({fact.values[0]})" for name, fact in pairs]
        if is_plain:
            kind = self.domain["kinds"][0], self.kind()
            facts, entries = [(name, *kind) for name, _ in pairs], [name for name, _ in pairs]
        is_yes = self.rng.random() < 0.5 or None
        reply = f"{'Yes, we' if is_yes else 'We'} have {joined(entries)}."
        topic = self.name if self.rng.random() < 0.8 else None
        return self.answer(self.user("list"), reply, "list", facts, is_yes, topic=topic)

    def no_such_thing(self) -> Row:
        reply, facts, topic = self.reply("none"), list[Triple](), None
        if (draw := self.rng.random()) < 0.45:
            own, topic = self.with_price(self.facts(1)[0])[::-1], self.name
            reply, facts = f"{reply} The nearest is {topic}. {told_together(own)}", triples(topic, own)
        elif draw < 0.75:
            _, pairs = self.alike(self.rng.randint(1, 3))
            reply += f" We have {joined([f'{name} ({fact.values[0]})' for name, fact in pairs])}."
            facts = [fact.triples(name)[0] for name, fact in pairs]
        return self.answer(self.user("none"), reply, "no_such_thing", facts, False, topic=topic, is_new=True)


# How often each kind of turn comes.
SHARES: list[tuple[type[Scene], Callable[[Any], Row], int]] = [
    (Leading, Leading.courtesy, 8),
    (Leading, Leading.aside, 6),
    (Leading, Leading.explore, 5),
    (Leading, Leading.chat, 7),
    (Leading, Leading.chat_on_an_item, 2),
    (Leading, Leading.pitch, 17),
    (Leading, Leading.own_action, 3),
    (Answering, Answering.attributes, 20),
    (Answering, Answering.who, 1),
    (Answering, Answering.whether, 4),
    (Answering, Answering.from_a_description, 4),
    (Answering, Answering.tell_more, 3),
    (Answering, Answering.unknown, 5),
    (Answering, Answering.stock, 3),
    (Answering, Answering.comparison, 3),
    (Answering, Answering.contrast, 5),
    (Answering, Answering.kinds, 3),
    (Answering, Answering.extreme, 2),
    (Answering, Answering.listing, 3),
    (Answering, Answering.no_such_thing, 3),
]


def written_reply(rng: random.Random) -> Row:
    scene, make, _ = rng.choices(SHARES, [share for *_, share in SHARES])[0]
    return make(scene(rng))
