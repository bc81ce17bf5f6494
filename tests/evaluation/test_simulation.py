import json
import random

import pytest
from modeling_trip.dataset_scripts.users import Line

import toy
from modeling_trip import Sample
from modeling_trip.evaluation.simulation import Talk, first_turns, simulate, summary
from support import FILM, read_lines

PITCH = ("Recommend film", "Silver River")


class Reciting:
    def __init__(self, kinds):
        self.kinds, self.heard = iter(kinds), []

    def say(self, messages):
        self.heard += messages
        return Line(next(self.kinds), "Well.", None)


def played(kinds, *turns):
    talk = Talk(Sample(**FILM), "refusing", Reciting(kinds), [], user_opens=True)
    for action, topic, reply in turns:
        assert not talk.is_over(4)
        talk.next_sample()
        talk.hear({"action": action, "topic": topic, "response": reply, "target_declined": False})
    assert talk.is_over(4)
    assert all(message.keys() == {"role", "content"} for message in talk.user.heard)
    return talk


def test_the_summary_by_hand():
    chat, silent, named = ("Chat", "Amber Studio", "Hm."), (*PITCH, "Try it."), (*PITCH, "Try Silver River.")
    pushy = played(["greet", "refuse", "agree"], named, named, chat)
    slow = played(["greet", "refuse", "agree", "agree"], chat, silent, named, chat)
    lost = played(["agree"] * 4, *[chat] * 4)
    assert summary([pushy, slow, lost]) == pytest.approx(
        {
            "conversations": 3,
            "success": 200 / 3,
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
    assert figures["success"] == 25 * sum(talk["reached_at"] is not None for talk in talks) > 0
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
