"""DuRecDial, in Chinese. Its turns have no labels, so these are read from each dialogue's list of goals."""

import re
from itertools import pairwise
from typing import Any

from pydantic import model_validator

from modeling_trip.data.samples import Step, Text
from modeling_trip.data.text import fold

from .card import Origin
from .dialogue import Unusable
from .recommendation import GOAL_MARK, GREETINGS, RawDialogue, RecommendationCorpus

# A goal quotes its topics in 『』, and other things too. These find the topic, for each action that has one.
FIRST_NAME, LAST_NAME = "『(?!参考知识)(.+?)』", ".*『(.+?)』"
TOPIC_PATTERNS = {
    "关于明星的聊天": LAST_NAME,
    **dict.fromkeys(["问答", "音乐点播", "播放音乐", "新闻点播", "新闻推荐", "美食推荐", "兴趣点推荐"], FIRST_NAME),
    # A refused item, and after a semicolon the accepted one.
    **dict.fromkeys(["电影推荐", "音乐推荐"], "(?:^|；)[^『]*『(.+?)』"),
}


class GoalDialogue(RawDialogue):
    goal: Text

    @model_validator(mode="before")
    @classmethod
    def _rename(cls, record: Any) -> Any:
        """The corpus's README spells two keys otherwise than its files do."""
        names = {"kg": "knowledge", "goals": "goal"}
        return {names.get(key, key): value for key, value in record.items()} if isinstance(record, dict) else record


class DuRecDial(RecommendationCorpus):
    origin = Origin(
        title="DuRecDial, re-purposed",
        credit="The dialogues and goals are the work of Liu, Wang, Niu, Wu, Che and Liu (ACL 2020) and their crowd "
        "workers, re-purposed as in section 6.1 of Wang, Lin and Li (ACM TOIS 2024).",
        licence="unknown",
        terms="They state no licence, so ask them before you publish this folder.",
        address="https://baidu-nlp.bj.bcebos.com/DuRecDial.zip",
    )
    schema = GoalDialogue
    languages = ("zh",)
    triples_a_dialogue = 35
    file_names = ("train.txt", "dev.txt", "test.txt")

    def steps(self, raw: GoalDialogue) -> list[Step]:
        goals = [self._goal(text) for text in re.split(r"-->\s*(?=\[)", raw.goal)]
        marks = {at: int(mark[1]) for at, text in enumerate(raw.conversation) if (mark := GOAL_MARK.match(text))}
        if 0 not in marks or list(marks.values()) != list(range(1, len(goals) + 1)):
            raise Unusable("its [n] marks do not match its goals")
        system_parity, steps = 0 if goals[0][0] in GREETINGS else 1, []
        for (action, topics), (start, end) in zip(goals, pairwise([*marks, len(raw.conversation)]), strict=True):
            # The accepted item comes in with the system's second turn, unless a later one is the first to name it.
            later = [at for at in range(start, end) if at % 2 == system_parity][1:]
            naming = (at for at in later if fold(topics[-1] or "") in fold(raw.conversation[at]))
            switch = next(naming, later[0] if later else start)
            steps += [Step(action, topics[0 if at < switch else -1]) for at in range(start, end)]
        return steps

    def _goal(self, text: str) -> tuple[str, list[str | None]]:
        action, _, detail = self.clean(GOAL_MARK.sub("", text)).partition("(")
        topics = re.findall(TOPIC_PATTERNS[action], detail) if action in TOPIC_PATTERNS else []
        return action, topics[: 2 if action in ("电影推荐", "音乐推荐") else 1] or [None]
