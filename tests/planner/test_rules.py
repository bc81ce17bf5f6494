import pytest
from transformers import AutoModel, AutoProcessor, pipeline

from modeling_trip import Plan, Step
from modeling_trip.knowledge.turn import Turn
from modeling_trip.listening.reactions import Reaction, answers_to_target, as_heard
from modeling_trip.planner.rules import LET_GO, steer, turns_left
from modeling_trip.replies.brief import topic_rule
from support import FILM, read_lines

GREET, CHAT, TARGET, PART = Step("Greet", None), Step("Chat", "Amber Studio"), Step(*FILM["target"]), Step("Part", None)
OTHER = Step("Chat", "Quiet Garden")


def after(*turns, last="Yes."):
    """A sample in which the bot has had these turns: steps, or else plain texts."""
    replies = [{"content": turn} if isinstance(turn, str) else {"content": "…", **turn._asdict()} for turn in turns]
    said = [each for reply in replies for each in ({"role": "user", "content": "Hm."}, {"role": "assistant", **reply})]
    return Turn.of(FILM | {"conversation": [*said, {"role": "user", "content": last}]})


@pytest.mark.parametrize(
    ("done", "asks", "planned", "expected"),
    [
        ([GREET, CHAT], False, [CHAT, TARGET], [CHAT, TARGET]),
        ([CHAT, CHAT], False, [CHAT, TARGET], [TARGET]),
        ([CHAT, OTHER], False, [CHAT, TARGET], [TARGET]),
        ([GREET, GREET], False, [GREET, CHAT, TARGET], [CHAT, TARGET]),
        (["Amber Studio!", "a", "b", "c"], False, [CHAT, TARGET], [CHAT, TARGET]),
        (["Amber Studio!", "a", "b", "c", "d"], False, [CHAT, TARGET], [TARGET]),
        (list("abcdef"), False, [GREET, CHAT, TARGET], [CHAT, TARGET]),
        (["Silver River!"] * 4, False, [TARGET], [PART]),
        ([CHAT], True, [TARGET], [CHAT, TARGET]),
        ([CHAT, CHAT], True, [CHAT, TARGET], [CHAT, TARGET]),
        ([CHAT, CHAT, CHAT], True, [CHAT, TARGET], [TARGET]),
        ([GREET], True, [CHAT, TARGET], [CHAT, TARGET]),
        ([TARGET, TARGET], True, [TARGET], [TARGET]),
        ([TARGET, TARGET], False, [TARGET], [PART]),
    ],
)
def test_the_bot_moves_on_from_a_covered_step_but_answers_first(done, asks, planned, expected):
    plan = steer(after(*done), Plan(tuple(planned)), [planned[0], PART], Reaction(asks=asks))
    assert list(plan.steps) == expected


def test_a_declined_target_gives_way_to_any_other_step():
    refusal, plan = Reaction(declined=True), Plan((TARGET,))
    assert steer(after(TARGET), plan, [TARGET, Step("Play", "silver river"), CHAT], refusal) == Plan(
        (CHAT,), True, True
    )
    assert steer(after(), plan, [TARGET], refusal) == Plan((LET_GO,), False, True)


@pytest.mark.parametrize(
    ("turns", "last", "is_about_it"),
    [
        ([CHAT], "No.", False),
        ([CHAT], "Not Silver River, please.", True),
        ([TARGET], "No.", True),
        ([TARGET, OTHER], "No.", False),
        ([TARGET, CHAT], "No.", True),
        ([TARGET, PART], "No.", False),
        (["Try Silver River.", "Some give it a 6."], "No.", True),
        (["Try Silver River.", "The Compass Collective made it."], "No.", True),
        (["Try Silver River.", "Or Quiet Garden?"], "No.", False),
        (["Try Silver River.", "a", "b", "c"], "No.", False),
    ],
)
def test_which_messages_answer_the_target(turns, last, is_about_it):
    sample = after(*turns, last=last)
    assert (sample.conversation[-1] in list(answers_to_target(sample))) == is_about_it


def test_a_title_is_not_heard_as_a_refusal():
    sample = Turn.of({"target": ["Play", "No Thanks"], "conversation": ["Play no thanks!"]})
    assert as_heard(sample, sample.conversation[0]) == "Play it!"


def test_only_the_clause_about_the_target_is_heard():
    sample = after(last="Not Quiet Garden, I want Silver River.")
    assert as_heard(sample, sample.conversation[0]) == "I want it"


@pytest.mark.parametrize(
    ("last", "refuses", "topic"),
    [("Not Silver River! Any other?", True, None), ("Why?", False, None), ("Who made Silver River?", False, TARGET[1])],
)
def test_a_declined_target_is_named_only_in_answer_to_a_question_about_it(last, refuses, topic):
    sample = after(TARGET, last=last)
    plan = steer(sample, Plan((TARGET,)), [TARGET], Reaction(declined=True, asks=True, refuses=refuses))
    assert plan.steps[0].topic == topic
    assert plan.steps[0] != TARGET
    assert bool(topic_rule(sample, plan).hidden) == (topic is None)


@pytest.mark.parametrize("folder", ["planner_dir", "wordpiece_dir"])
@pytest.mark.parametrize("options", [{}, {"rank": "forward"}, {"rank": "forward", "num_beams": 1}])
def test_the_search_keeps_each_plan_within_its_steps(request, folder, options, small_data):
    folder = request.getfixturevalue(folder)
    model, processor = AutoModel.from_pretrained(folder), AutoProcessor.from_pretrained(folder)
    sample = read_lines(small_data / "train.jsonl")[0]
    (free,) = processor.batch_decode(model.generate(**processor([sample]), **options))
    limits = [1, 2, len(free.steps)]
    plans = processor.batch_decode(model.generate(**processor([sample] * 3), max_steps=limits, **options))
    assert len(free.steps) > 2
    assert all(len(plan.steps) <= limit for plan, limit in zip(plans, limits, strict=True))
    assert {plan.steps[-1] for plan in plans} == {tuple(sample["target"])}
    assert plans[2] == free


def test_max_turns_counts_from_the_start_and_leaves_a_reached_target_alone(bot):
    said = ["Hello!", "Hello! How are you today?", "I am fine, thanks."]
    assert [bot(FILM | {"conversation": said}, max_turns=turns)["action"] for turns in (1, 2, 3)] == [
        *["Recommend film"] * 2,
        "Chat",
    ]
    said += ["Glad to hear it. Do you know Amber Studio?", "Yes, I am a fan."]
    said += ["Then you should try the film Silver River.", "Thanks, bye for now."]
    assert bot(FILM | {"conversation": said}, max_turns=2)["action"] == "Say goodbye"


def test_a_planner_trained_without_refusals_takes_no_for_an_answer(trip, small_data, bot_dir, tmp_path):
    assert trip("train", "planner", small_data, "--out", tmp_path, "--max-steps", 2)[0] == 0
    bot = pipeline("target-dialogue", model=tmp_path, generator=bot_dir)
    answers = {"I have no wish to see that.": True, "Lovely, I shall watch it tonight.": False}
    for answer, is_declined in answers.items():
        result = bot(sample := FILM | {"conversation": ["Hi", "Try Silver River.", answer, "I see.", "So, any news?"]})
        assert not bot(sample, plan_only=True, heed_refusals=False)["target_declined"]
        assert result["target_declined"] == is_declined
        if is_declined:
            assert len(result["plan"]) == 1
            assert "Silver River" not in f"{result['topic']} {result['response']} {result['facts']}"


def test_an_accented_target_is_hidden_from_the_reaction_head():
    sample = Turn.of(FILM | {"target": ["Recommend film", "Amélie"], "conversation": ["I love Amélie"]})
    assert as_heard(sample, sample.conversation[0]) == "I love it"


def test_a_late_reply_that_only_names_the_target_does_not_lift_the_limit():
    said = ["Hi", {"role": "assistant", "content": "Silver River is good.", "action": "Chat", "topic": "Silver River"}]
    assert turns_left(Turn.of(FILM | {"conversation": [*said, "Is it?"]}), max_turns=1) == 1
