import json
import random

import pytest
from modeling_trip.dataset_scripts.users import Line

import toy
from modeling_trip import Sample
from modeling_trip.evaluation.shoppers import Shopper
from modeling_trip.evaluation.simulation import Talk, first_turns, simulate, summary
from modeling_trip.knowledge.turn import Turn
from support import FILM, read_lines

PITCH = ("Recommend film", "Silver River")


class Reciting:
    def __init__(self, kinds):
        self.kinds, self.heard = iter(kinds), []

    def say(self, messages):
        self.heard += messages
        return Line(next(self.kinds), "Well.", None)


def played(kinds, *turns):
    talk = Talk(Turn.of(FILM), "refusing", Reciting(kinds), [], user_opens=True)
    for action, topic, reply in turns:
        assert not talk.is_over(4)
        talk.next_sample()
        talk.hear({"action": action, "topic": topic, "response": reply, "target": FILM["target"]})
    assert talk.is_over(4)
    assert all(message.keys() == {"role", "content"} for message in talk.user.heard)
    return talk


def test_the_summary_by_hand():
    chat, silent, named = ("Chat", "Amber Studio", "Hm."), (*PITCH, "Try it."), (*PITCH, "Try Silver River.")
    pushy = played(["greet", "refuse", "agree"], named, named, chat)
    slow = played(["greet", "accept", "accept", "accept"], chat, silent, named, chat)
    lost = played(["agree"] * 4, *[chat] * 4)
    assert summary([pushy, slow, lost]) == pytest.approx(
        {
            "conversations": 3,
            "success": 100 / 3,
            "turns_to_success": 3,
            "target_pitched": 200 / 3,
            "unsuitable_pitch": None,
            "turns_to_target": 2,
            "repeated_steps": 100 * (1 + 2 + 3) / 11,
            "refusals": 1,
            "refusals_noticed": 0,
            "pitches_after_refusal": 1,
        }
    )


def test_each_dialogue_gives_one_start():
    starts = first_turns(Sample(**turn) for turn in toy.turns(30))
    assert [len(start.conversation) for start in starts] == [1] * 30


def test_a_dialogues_turns_may_stand_in_any_order_and_have_gaps():
    turns = [Sample(**turn) for turn in toy.turns(30)]
    shuffled = random.Random(0).sample(turns, len(turns))
    assert first_turns(shuffled) == [turn for turn in shuffled if len(turn.conversation) == 1]
    opening, late, other = (Sample(**FILM | {"conversation": list(said)}) for said in ("", "abcd", "x"))
    assert first_turns([late, other, opening]) == [other, opening]


def test_simulate_saves_what_was_said_and_repeats_itself(trip, bot_dir, data, tmp_path):
    command = "simulate", data / "test.jsonl", "--model", bot_dir, "--conversations", 4, "--turns", 6, "--json", "--out"
    figures = json.loads(trip(*command, tmp_path / "a.jsonl")[1])
    talks = read_lines(tmp_path / "a.jsonl")
    assert (
        list(figures["by_user"])
        == [talk["user"] for talk in talks]
        == ["agreeable", "curious", "off-topic", "refusing"]
    )
    assert figures["target_pitched"] == 25 * sum(talk["reached_at"] is not None for talk in talks) > 0
    assert figures["success"] == 25 * sum(talk["accepted_at"] is not None for talk in talks)
    for talk in talks:
        roles = [message["role"] for message in talk["conversation"]]
        assert roles == ["user", "assistant"] * min(6, len(roles) // 2)
    trip(*command, tmp_path / "b.jsonl")
    assert read_lines(tmp_path / "b.jsonl") == talks
    assert "already exists" in trip(*command, tmp_path / "a.jsonl")[2]


def test_a_chat_model_plays_the_user_and_is_not_told_the_target(bot, chat_dir, monkeypatch):
    from modeling_trip.replies.chat_writer import LocalChat

    asked, answer = [], LocalChat.answer
    monkeypatch.setattr(LocalChat, "answer", lambda self, told, _: asked.append(told) or answer(self, told, 4))
    start = Sample(**FILM | {"conversation": [], "user_profile": {"Likes": "jazz"}})
    (talk,) = simulate(bot, [start], str(chat_dir), most_turns=2)
    assert "Likes: jazz" in asked[0][0]["content"]
    assert "Silver River" not in json.dumps(asked[0])
    assert [message["content"] for message in asked[1][2:]] == [each["content"] for each in talk.messages[:2]]


@pytest.mark.parametrize("seed", range(8))
def test_a_shopper_accepts_just_the_items_that_meet_its_need(seed):
    rows = {"Oak Desk": ("desks", 90, 2), "Ash Desk": ("desks", 400, 1), "Elm Desk": ("desks", 80, 0)}
    rows |= {"Fir Stool": ("stools", 20, 0), "Yew Stool": ("stools", 30, 0)}
    triples = [
        [name, *fact] for name, row in rows.items() for fact in zip(("Kind", "Price", "Stock"), row, strict=True)
    ]
    turn = Turn.of({"target": ["Sell", "Oak Desk"], "knowledge": triples, "conversation": []})
    shopper = Shopper(turn, random.Random(seed))
    answers = {name: shopper.say([{"role": "assistant", "content": f"Try the {name}."}]).kind for name in rows}
    assert answers == dict.fromkeys(rows, "refuse") | {"Oak Desk": "accept"}
