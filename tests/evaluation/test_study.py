import shutil
from collections import Counter

import pytest

from modeling_trip import InputError
from modeling_trip.data.labels import LabelledSample
from modeling_trip.data.splits import Split
from modeling_trip.evaluation.study import Draw, Study, draw_study
from support import FILM

ECHO = {"echo": lambda some: [{"response": sample.target_topic} for sample in some]}


def splits(topics=12):
    targets = [(f"Action {action}", f"Topic {at}") for action in range(7) for at in range(topics if action else 3)]
    labels = {"action_path": ["Chat"], "topic_path": ["NULL"], "response": "The true reply."}
    samples = [LabelledSample(**FILM | labels | {"target": target}) for target in targets]
    return dict.fromkeys(["test_id", "test_ood"], Split(samples, []))


def stored(model="echo", is_format_1=False, **draw):
    study = draw_study(splits(), ECHO, {"echo": str(model)}, Draw(**draw))
    return Study.model_validate_json(study.model_dump_json(exclude={"draw", "weights"} if is_format_1 else None))


@pytest.mark.parametrize(
    ("sizes", "turns", "dialogues"),
    [
        ({}, [50, 50], [10] * 5),
        ({"turns": 5, "dialogues": 7}, [3, 2], [2, 2, 1, 1, 1]),
        ({"dialogues": 0}, [50] * 2, []),
    ],
)
def test_a_study_has_the_papers_size_or_the_one_given_evenly_spread(sizes, turns, dialogues):
    study = stored(**sizes)
    assert list(Counter(item.split for item in study.turns).values()) == turns
    assert (
        sorted(Counter(action for action, _ in {each.target for each in study.dialogues}).values()) == dialogues[::-1]
    )
    assert all(item.replies["echo"] == item.sample.target_topic for item in study.turns)
    assert "The true reply" not in study.model_dump_json()


@pytest.mark.parametrize("is_format_1", [False, True])
def test_a_study_goes_on_only_with_its_own_data_seed_and_size(is_format_1):
    study = stored(is_format_1=is_format_1, seed=3)
    study.require_drawn_as(Draw(), {}, "study")
    study.require_drawn_as(Draw(seed=3), splits(), "study")
    others = [({"seed": 4}, {}, "--seed"), ({"seed": 4}, splits(), "--seed"), ({"seed": 3}, splits(13), "other DATA")]
    for draw, tests, message in [*others, ({"turns": 9}, {}, "--turns")]:
        with pytest.raises(InputError, match=message):
            study.require_drawn_as(Draw(**draw), tests, "study")


@pytest.mark.parametrize("is_format_1", [False, True])
def test_a_bot_may_move_but_another_may_not_take_its_name(tmp_path, is_format_1):
    old, new, other = (tmp_path / name for name in ("old", "new", "other"))
    for folder in (old, other):
        folder.mkdir()
        (folder / "model.safetensors").write_text(folder.name)
    study = stored(old, is_format_1)
    for given in ({"echo": str(other)}, {"stranger": str(old)}):
        with pytest.raises(InputError, match="other bots"):
            study.systems_at(given, "study")
    shutil.move(old, new)
    assert study.systems_at({"echo": str(new)}, "study") == {"echo": str(new)}
    if not is_format_1:
        shutil.move(other, old)  # as if it were trained again
        with pytest.raises(InputError, match="other bots"):
            study.systems_at({}, "study")
