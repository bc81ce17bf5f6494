"""ReDial: people recommending films to each other, with forms on what the seeker had seen and liked."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field

from modeling_trip.data.files import read_records
from modeling_trip.data.samples import Record
from modeling_trip.data.text import one_line
from modeling_trip.errors import InputError

from .card import Origin
from .sources import source_files

REDIAL = Origin(
    title="ReDial",
    credit="The dialogues and labels are the work of Li, Kahou, Schulz, Michalski, Charlin and Pal (NeurIPS 2018) and "
    "their crowd workers.",
    licence="cc-by-4.0",
    terms="Their licence is CC BY 4.0.",
    address="https://github.com/ReDialData/website/raw/data/redial_dataset.zip",
)
FILM = re.compile(r"@(\d+)")
Value = TypeVar("Value")
ByFilm = Annotated[dict[str, Value], BeforeValidator(lambda table: table or {})]  # an empty one is written []
Answer = Annotated[bool | None, BeforeValidator(lambda code: None if str(code) == "2" else code)]  # 2: did not say


class Form(Record):
    """About one film: whether the recommender suggested it, and whether the seeker had seen it and liked it."""

    suggested: bool
    seen: Answer
    liked: Answer


class Post(Record):
    sender: int = Field(alias="senderWorkerId")
    text: str


class RedialTurn(NamedTuple):
    is_seeker: bool
    text: str  # a film stands as "@" and its number

    @property
    def films(self) -> list[str]:
        return list(dict.fromkeys(FILM.findall(self.text)))


class RedialDialogue(Record):
    id: str = Field(alias="conversationId")
    seeker: int = Field(alias="initiatorWorkerId")
    titles: ByFilm[str | None] = Field(alias="movieMentions")
    seeker_forms: ByFilm[Form] = Field(alias="initiatorQuestions")
    recommender_forms: ByFilm[Form] = Field(alias="respondentQuestions")
    messages: tuple[Post, ...]

    @property
    def turns(self) -> list[RedialTurn]:
        """Posts in a row by one speaker are one turn."""
        runs = groupby(self.messages, lambda post: post.sender == self.seeker)
        return [RedialTurn(is_seeker, one_line(" ".join(post.text for post in run))) for is_seeker, run in runs]

    def title(self, film: str) -> str:
        """Without its year."""
        return one_line(re.sub(r"\(\d{4}\)\s*$", "", self.titles.get(film) or film))


def read_redial(source: str | Path | None = None) -> Iterator[RedialDialogue]:
    """The training dialogues in a file, folder, archive or download."""
    with TemporaryDirectory() as scratch:
        where, advice = str(source or REDIAL.address), f"Get it from {REDIAL.address}. "
        if not (files := source_files(where, _is_training_file, Path(scratch), advice)):
            raise InputError(f"{where}: it holds no training file such as train_data.jsonl")
        for file in files:
            yield from read_records(file, RedialDialogue)


def _is_training_file(name: str) -> bool:
    return ".jsonl" in name and not name.startswith("test")
