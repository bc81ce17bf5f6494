import pytest
from transformers import AutoModel, AutoProcessor

from modeling_trip import Step
from modeling_trip.knowledge.turn import Turn
from modeling_trip.listening.choice import Answer, Choice, aimed
from modeling_trip.listening.heard import Heard
from modeling_trip.planner.actions import (
    ANSWER,
    EXPLORE,
    GREET,
    HAND_OVER,
    KNOWN_ACTIONS,
    PART,
    SMALL_TALK,
    SUGGEST,
    WISH_WELL,
)
from modeling_trip.planner.rules import Situation, steps_left
from support import FILM, read_lines

TARGET, CHAT, SUPPORT = Step(*FILM["target"]), Step("Chat", "Amber Studio"), Step("Hand over to support", None)
OWN, GUIDE = ["Chat", SUPPORT.action], sorted(KNOWN_ACTIONS)
IT, OTHER = "silver river", "Quiet Garden"
PASSED = {"verdicts": {IT: "passes"}, "in_hand": IT, "offered": (IT,)}
STANDS, NONE_LEFT = Choice(TARGET), Choice(None)


def after(*turns):
    """A turn before which the bot has had these: steps, or else plain texts."""
    replies = [{"content": turn} if isinstance(turn, str) else {"content": "…", **turn._asdict()} for turn in turns]
    said = [each for reply in replies for each in ({"role": "user", "content": "Hm."}, {"role": "assistant", **reply})]
    return Turn.of(FILM | {"conversation": [*said, "Yes."]})


def allowed(actions, done, choice, max_turns=None, **heard):
    heard = Heard(**heard)
    own = Situation(aimed(after(*done), heard, choice), heard, choice, actions).constraints(max_turns)
    return set(own.first_steps([*actions, TARGET.action], [TARGET.topic, CHAT.topic, OTHER])), own.max_steps


def test_nothing_but_the_limit_pushes_a_planner_towards_the_target():
    assert allowed(OWN, [SUPPORT] * 9, STANDS) == (set(), None)
    assert SUPPORT in allowed(GUIDE + OWN, [SUPPORT] * 9, STANDS)[0]
    assert allowed(OWN, [SUPPORT] * 2, STANDS, max_turns=3) == (set(), 1)


def test_a_complaint_rules_out_every_pitch_whatever_the_limit():
    assert allowed(GUIDE, [CHAT], STANDS, 1, handoff=True) == ({(HAND_OVER, None)}, None)
    assert allowed(OWN, [CHAT], STANDS, 1, handoff=True)[0] == {("Chat", None), SUPPORT}
    assert allowed(["Say goodbye"], [CHAT], STANDS, handoff=True)[0] == {("Say goodbye", None)}


@pytest.mark.parametrize(("choice", "heard"), [(STANDS, {"in_hand": IT, "reaction": "accepts"}), (NONE_LEFT, PASSED)])
def test_a_question_is_answered_first_beside_a_yes_or_a_no(choice, heard):
    assert allowed(GUIDE, [TARGET], choice, asks=True, **heard)[0] == {(ANSWER, TARGET.topic)}


@pytest.mark.parametrize(("courtesy", "action"), [("leaves", PART), ("greets", GREET), ("chats", SMALL_TALK)])
def test_a_courtesy_is_returned_even_twice(courtesy, action):
    choice = Choice(TARGET, courtesy=courtesy)
    assert allowed(GUIDE, [Step(action, None)], choice, asks=courtesy == "chats", in_hand=IT)[0] == {(action, None)}
    assert allowed(OWN, [CHAT], choice)[0] == set()


def test_the_catalogues_answer_gives_the_topic():
    assert allowed(GUIDE, [], Choice(TARGET, answer=Answer("extreme", OTHER)))[0] == {(ANSWER, OTHER)}


def test_another_planner_stays_on_the_topic_of_a_question_with_its_own_actions():
    assert {step.topic for step in allowed(OWN, [CHAT], STANDS, asks=True)[0]} == {None, CHAT.topic}


def test_after_a_pass_the_bot_offers_or_asks_for_something_else():
    heard, other = PASSED | {"reaction": "passes"}, Choice(None, OTHER)
    assert allowed(GUIDE, [TARGET], other, **heard)[0] == {(SUGGEST, OTHER)}
    assert allowed(OWN, [TARGET], other, **heard)[0] == {(TARGET.action, OTHER)}
    assert allowed(GUIDE, [TARGET], NONE_LEFT, **heard)[0] == {(EXPLORE, None)}
    assert {step.topic for step in allowed(OWN, [TARGET], NONE_LEFT, 1, **heard)[0]} == {None, CHAT.topic, OTHER}


def test_what_was_asked_for_outright_is_offered_at_once():
    assert allowed(GUIDE, [], Choice(TARGET, is_wanted=True), requests=True) == (set(), 1)
    assert allowed(GUIDE, [], STANDS, requests=True)[1] is None


def test_an_accepted_item_is_not_pitched_again():
    heard = {"verdicts": {IT: "accepts"}, "in_hand": IT, "offered": (IT,)}
    assert allowed(GUIDE, [TARGET], STANDS, reaction="accepts", **heard)[0] == {(WISH_WELL, TARGET.topic)}
    assert TARGET not in allowed(GUIDE, [TARGET], STANDS, **heard)[0]


@pytest.mark.parametrize("done", [[TARGET] * 2, ["Silver River!"] * 4])
def test_a_pitch_does_not_go_on_for_ever(done):
    steps, _ = allowed(OWN, done, STANDS)
    assert CHAT in steps
    assert TARGET not in steps
    assert allowed(OWN, done[1:], STANDS)[0] == set()


def test_a_late_reply_that_only_names_the_target_does_not_lift_the_limit():
    assert steps_left(after(Step("Chat", TARGET.topic)), max_turns=1) == 1


@pytest.mark.parametrize("folder", ["planner_dir", "wordpiece_dir"])
@pytest.mark.parametrize("options", [{}, {"num_beams": 1}, {"rank": "forward"}, {"rank": "forward", "num_beams": 1}])
def test_the_search_begins_each_plan_with_one_of_its_first_steps(request, folder, options, small_data):
    folder = request.getfixturevalue(folder)
    model, processor = AutoModel.from_pretrained(folder), AutoProcessor.from_pretrained(folder)
    sample = read_lines(small_data / "train.jsonl")[0]

    def plans(*first_steps, **more):
        inputs = processor([sample] * len(first_steps))
        return processor.batch_decode(model.generate(**inputs, first_steps=first_steps, **options, **more))

    (free,) = plans([])
    unlikely = Step("Say goodbye", sample["target"][1])
    choices = [[], [unlikely], [unlikely, free.steps[0]], [free.steps[1]]]
    batch = plans(*choices)
    assert [plan.steps[0] for plan in batch] == [free.steps[0], unlikely, free.steps[0], free.steps[1]]
    assert {plan.steps[-1] for plan in batch} == {tuple(sample["target"])}
    assert batch == [plans(own)[0] for own in choices]
    assert batch[0] == batch[2] == free
    assert plans([unlikely], max_steps=[2])[0].steps == (unlikely, free.steps[-1])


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


def test_an_item_that_was_only_named_in_an_answer_can_still_be_offered():
    heard = PASSED | {"reaction": "passes", "offered": ("quiet garden", IT)}
    assert allowed(GUIDE, [Step(ANSWER, OTHER), TARGET], Choice(None, OTHER), **heard)[0] == {(SUGGEST, OTHER)}


def test_a_rule_that_no_step_meets_gives_way_to_the_next_and_frees_no_refused_target():
    assert allowed(GUIDE, [], STANDS, asks=True, named=("449.00",))[0] == {(ANSWER, None)}
    steps, _ = allowed([ANSWER], [TARGET], NONE_LEFT, **PASSED, reaction="passes")
    assert steps
    assert TARGET.topic not in {step.topic for step in steps}


def test_the_limit_on_turns_is_met_by_any_of_the_targets():
    said = ["Hi", {"role": "assistant", "content": "…", **TARGET._asdict()}, "No."]
    turn = Turn.of(FILM | {"target": [TARGET.action, None], "conversation": said})
    assert steps_left(turn.aimed_at(Step(TARGET.action, OTHER)), max_turns=1) is None
