"""Schema-Guided Dialogue: people's words for booking and finding things, with the acts that each turn carries out."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from modeling_trip.data.files import read_records
from modeling_trip.data.samples import Record
from modeling_trip.errors import InputError

from .card import Origin
from .sources import source_files

SGD = Origin(
    title="Schema-Guided Dialogue",
    credit="The dialogues and labels are the work of Rastogi, Zang, Sunkara, Gupta and Khaitan (AAAI 2020) and their "
    "crowd workers.",
    licence="cc-by-sa-4.0",
    terms="Their licence is CC BY-SA 4.0.",
    address="https://github.com/google-research-datasets/dstc8-schema-guided-dialogue/archive/refs/heads/master.zip",
)


class Act(Record):
    act: str  # such as OFFER, SELECT or REQUEST_ALTS
    slot: str
    values: tuple[str, ...]  # as the speaker wrote them
    canonical_values: tuple[str, ...]


class Frame(Record):
    """What a turn does in one service, such as Hotels_1."""

    service: str
    actions: tuple[Act, ...]
    service_results: tuple[dict[str, str], ...] = ()  # the rows behind an offer


class SgdTurn(Record):
    speaker: Literal["USER", "SYSTEM"]
    utterance: str
    frames: tuple[Frame, ...]

    @property
    def acts(self) -> set[str]:
        return {action.act for frame in self.frames for action in frame.actions}

    @property
    def offered_name(self) -> str | None:
        """The name of what the turn offers. A flight or a forecast has none."""
        offers = (action for frame in self.frames for action in frame.actions if action.act == "OFFER")
        return next((offer.values[0] for offer in offers if offer.slot.endswith(("_name", "title"))), None)


class SgdDialogue(Record):
    dialogue_id: str
    services: tuple[str, ...]
    turns: tuple[SgdTurn, ...]


def read_sgd(source: str | Path | None = None) -> Iterator[SgdDialogue]:
    """The training dialogues in a file, folder, archive or download. The `dev` and `test` folders are for measuring."""
    with TemporaryDirectory() as scratch:
        where, advice = str(source or SGD.address), f"Get it from {SGD.address}. "
        files = source_files(where, lambda name: name.startswith("dialogues_"), Path(scratch), advice)
        if not (files := [file for file in files if file.parent.name not in ("dev", "test")]):
            raise InputError(f"{where}: it holds no training file such as train/dialogues_001.json")
        for file in files:
            yield from read_records(file, SgdDialogue)
