"""DuRecDial 2.0, in English or Chinese."""

from typing import Any, Self

from pydantic import model_validator

from modeling_trip.data.samples import Step, Text
from modeling_trip.data.text import fold

from .card import Origin
from .recommendation import RawDialogue, RecommendationCorpus


class LabelledDialogue(RawDialogue):
    goal_type_list: list[Text]
    goal_topic_list: list[Text]

    @model_validator(mode="before")
    @classmethod
    def _pool_knowledge(cls, record: Any) -> Any:
        """Each turn has its own: one flat triple in English, a list of them in Chinese."""
        if not isinstance(record, dict) or not isinstance(turns := record.get("knowledge"), list):
            return record
        nested = (turn if turn and isinstance(turn, list) and isinstance(turn[0], list) else [turn] for turn in turns)
        return record | {"knowledge": [triple for turn in nested for triple in turn]}

    @model_validator(mode="after")
    def _labels_pair_up(self) -> Self:
        for name in ("goal_type_list", "goal_topic_list"):
            if (count := len(getattr(self, name))) != len(self.conversation):
                raise ValueError(f"field '{name}' has {count} entries but 'conversation' has {len(self.conversation)}")
        return self


class DuRecDial2(RecommendationCorpus):
    origin = Origin(
        title="DuRecDial 2.0, re-purposed",
        credit="The dialogues and labels are the work of Liu, Wang, Niu, Wu and Che (EMNLP 2021) and their crowd "
        "workers, re-purposed as in section 6.1 of Wang, Lin and Li (ACM TOIS 2024).",
        licence="cc-by-nc-sa-4.0",
        terms="Their licence is CC BY-NC-SA 4.0, and it covers this folder.",
        address="https://github.com/liuzeming01/DuRecDial/raw/HEAD/data.zip",
    )
    schema = LabelledDialogue
    languages = ("en", "zh")
    triples_a_dialogue = 55
    file_names = ("{}_train.txt", "{}_dev.txt", "{}_test.txt")

    def steps(self, raw: LabelledDialogue) -> list[Step]:
        """A topic that only repeats its action is none."""
        return [
            Step.read(self.clean(action), None if fold(topic) == fold(action) else self.clean(topic))
            for action, topic in zip(raw.goal_type_list, raw.goal_topic_list, strict=True)
        ]
