from modeling_trip.dataset_scripts.dialogues import Dialogues

from modeling_trip.training.corpus import Corpus
from support import ROOT, write_lines

CHAT = [
    ("Hello there", "Welcome! Lovely day for it.", ("Greet the user", None)),
    ("My hallway looks bare.", "How do you feel about ferns?", ("Chat about the topic", "ferns")),
    ("They sound nice.", "Try the Boston Fern.", ("Recommend", "Boston Fern")),
    ("How much does it cost?", "It is 14 euros.", ("Answer the question", "Boston Fern")),
    ("No thanks, show me another.", "The Staghorn is a beauty.", ("Recommend", "Staghorn Fern")),
    ("Perfect, I'll take it.", "Enjoy!", ("Wish the user well", "Staghorn Fern")),
]


def test_plain_chats_get_steps_and_a_target_and_the_card_says_so(tmp_path):
    def log(opening):
        said = [(role, text) for user, bot, _ in CHAT for role, text in (("user", user), ("assistant", bot))]
        return {"messages": [{"role": role, "content": text} for role, text in [("user", opening), *said[1:]]]}

    logs = write_lines(
        tmp_path / "chats.jsonl", [log("Hello there"), log("Hi!"), {"messages": log("Hi")["messages"][:2]}]
    )
    Dialogues.write(tmp_path / "out", source=logs, knowledge=ROOT / "examples/garden/plants.csv", test_share=0)
    train = Corpus.load(tmp_path / "out").train
    assert [sample.step for sample in train.samples] == [step for _, _, step in CHAT]
    assert {sample.target for sample in train.samples} == {("Recommend", "Staghorn Fern")}
    card = (tmp_path / "out" / "README.md").read_text()
    assert "The labels of 2 of the 2 dialogues are derived" in card
    assert "the system offers no item" in card
