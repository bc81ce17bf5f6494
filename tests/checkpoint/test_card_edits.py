import pytest
from transformers import AutoModel

from modeling_trip.checkpoint.card import model_card
from modeling_trip.checkpoint.card_edits import revised
from support import FORMAT_1


def config(*scores):
    stage = {"data": "logs", "licence": "mit", "turns": 9, "recipe": {"epochs": 2, "seed": 0}}
    return {"model_type": "trip_planner", "history": [stage | {"scores": {"f1": score}} for score in scores]}


EDITS = {
    "none": lambda card: card,
    "a line": lambda card: card.replace("# A target-oriented dialogue planner", "# Ours"),
    "the header": lambda card: card.replace("license: mit", "license: other"),
    "an added paragraph": lambda card: card.replace("## Use", "Ask our team.\n\n## Use"),
    "a removed paragraph": lambda card: card.replace("## Use\n\n", ""),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
@pytest.mark.parametrize(("old", "new"), [([1], [1]), ([1], [2]), ([1], [1, 2]), ([1, 2], [3])])
def test_the_card_follows_the_model_and_keeps_the_edit(edit, old, new, caplog):
    card = revised(edit(model_card(config(*old), None)), config(*old), config(*new), "team/bot")
    assert card.rstrip() == edit(model_card(config(*new), "team/bot")).rstrip()
    assert not caplog.text


def test_an_edited_paragraph_that_is_out_of_date_stays_with_a_warning(caplog):
    card = model_card(config(1), None).replace("9 turns", "Nine turns")
    assert revised(card, config(1), config(2), None) == card
    assert "check that they still hold" in caplog.text


def test_a_card_from_windows_or_with_another_order_of_fields_counts_as_unedited():
    card = model_card(config(1), None).replace("epochs: 2\n    seed: 0", "seed: 0\n    epochs: 2").replace("\n", "\r\n")
    assert revised(card, config(1), config(1), None) == card
    assert "f1 2.00" in revised(card, config(1), config(2), None)


@pytest.mark.parametrize("earlier", [None, config(1)])
def test_a_card_that_is_all_a_persons_stays_as_it_is(earlier):
    assert revised("# Ours\n", earlier, config(1, 2), None) == "# Ours\n"


def test_an_edit_survives_saving_in_place_and_elsewhere(tmp_path):
    AutoModel.from_pretrained(FORMAT_1).save_pretrained(tmp_path / "a")
    card = tmp_path / "a" / "README.md"
    card.write_bytes(edited := card.read_bytes().replace(b"A target-oriented", "Zoë's".encode("cp1252")))
    for name in "ab":
        AutoModel.from_pretrained(tmp_path / "a").save_pretrained(tmp_path / name)
        assert (tmp_path / name / "README.md").read_bytes() == edited
