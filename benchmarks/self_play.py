"""Self-play with scripted users, in the domains and wordings that the starter was never trained on.

python benchmarks/self_play.py --conversations 40 [--model DIR] [--plain] [--plan-only]
"""

import argparse
import random

from modeling_trip.dataset_scripts.synthetic import PITCHES, REPLIES
from modeling_trip.dataset_scripts.users import ScriptedUser
from modeling_trip.dataset_scripts.worlds import world

from modeling_trip import Catalogue
from modeling_trip.pipeline import load_pipeline
from modeling_trip.starter import NAME, resolve
from modeling_trip.text import mentions

TURNS, TURNS_AFTER_REFUSAL = 8, 2


class Talk:
    """The user agrees until the target is pitched, then turns it down, and then goes on talking."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        made = world(rng, held_out=True)
        self.target, self.catalogue = [made.action, rng.choice(list(made.themes))], Catalogue(made.triples)
        names = sorted({*made.themes, *(theme for own in made.themes.values() for theme in own)} - {self.target[1]})
        self.user = ScriptedUser("agreeable", made, names, rng, held_out=True)
        self.messages, self.results, self.pitched_at = [], [], None

    @property
    def is_over(self):
        return len(self.results) >= (TURNS if self.pitched_at is None else self.pitched_at + TURNS_AFTER_REFUSAL)

    def sample(self):
        if self.pitched_at is None:
            text = self.user.say(is_pitched=False).text
        else:
            kind = "refuse" if len(self.results) == self.pitched_at else self.rng.choice(["request", "agree"])
            text = self.rng.choice(self.user.lines[kind]).format(noun=self.user.world.noun)
        self.messages.append({"role": "user", "content": text})
        return {"target": self.target, "knowledge": self.catalogue, "conversation": self.messages}

    def hear(self, result, is_plain):
        if "response" not in result:
            template = self.rng.choice(REPLIES.get(result["action"], PITCHES))
            result["response"] = template.format(topic=result["topic"] or "That", fact="")
        step = {} if is_plain else {key: result[key] for key in ("action", "topic")}
        self.messages.append({"role": "assistant", "content": result["response"], **step})
        self.results.append(result)
        if self.pitched_at is None and self.is_pitch(result) and self.names_it(result):
            self.pitched_at = len(self.results)

    def is_pitch(self, result):
        return [result["action"], result["topic"]] == self.target

    def names_it(self, result):
        return mentions(result["response"], self.target[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=NAME)
    parser.add_argument("--conversations", type=int, default=40)
    parser.add_argument("--plain", action="store_true", help="messages carry no steps, as from a chat client")
    parser.add_argument("--plan-only", action="store_true", help="templates stand in for the chat model")
    parser.add_argument("--show", type=int, default=0, help="print this many conversations")
    given = parser.parse_args()
    bot, talks = (
        load_pipeline(resolve(given.model), plan_only=given.plan_only),
        list(map(Talk, range(given.conversations))),
    )
    while going := [talk for talk in talks if not talk.is_over]:
        for talk, result in zip(going, bot([talk.sample() for talk in going]), strict=True):
            talk.hear(result, given.plain)

    pitched = [(talk, talk.results[talk.pitched_at :]) for talk in talks if talk.pitched_at]
    counts = {
        f"Target carried out and named within {TURNS} turns": len(pitched),
        "Target named in the first reply": sum(talk.names_it(talk.results[0]) for talk in talks),
        "Refusal noticed": sum(later[0]["target_declined"] for _, later in pitched),
        "Target pitched after the refusal": sum(any(map(talk.is_pitch, later)) for talk, later in pitched),
        "Target named after the refusal": sum(any(map(talk.names_it, later)) for talk, later in pitched),
    }
    print(f"| Of {len(talks)} conversations | |\n|---|--:|", *(f"| {k} | {n} |" for k, n in counts.items()), sep="\n")
    print(f"| Turns to the target, mean | {sum(talk.pitched_at for talk, _ in pitched) / len(pitched):.1f} |")
    for talk in talks[: given.show]:
        print("\n", talk.target, *(f"\n{each['role']}: {each['content']}" for each in talk.messages))


if __name__ == "__main__":
    main()
