"""What a folder or a Hub repository already holds, and what of that a new checkpoint may replace."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..data.files import read_record
from ..errors import InputError
from .card import model_card
from .card_edits import revised

CARD, CONFIG = "README.md", "config.json"
_WEIGHTS = re.compile(r"model(-\d+-of-\d+)?\.safetensors(\.index\.json)?")


@dataclass
class Destination:
    name: str
    folder: Path  # has its card and its config.json, if it has any
    files: set[str]

    @classmethod
    def of(cls, folder: Path) -> "Destination":
        return cls(str(folder), folder, file_names(folder))

    def prepare(self, staged: Path, repo_id: str | None, source: Path | None) -> list[str]:
        """Give the `staged` checkpoint its card, and return the earlier weights that would be loaded in its place.

        A card edited here comes first; then one edited in `source`, the folder that this same model came from.
        """
        config, new = json.loads((staged / CONFIG).read_bytes()), file_names(staged)
        # A project may have a README or a pipeline.py of its own.
        if _config(self.folder) is None and (taken := self.files & {*new, CARD}):
            raise InputError(f"{self.name}: saving would replace its {min(taken)}; choose an empty one")
        fresh, folders = model_card(config, repo_id), [self.folder]
        if source and (origin := _config(source)) and model_card(origin, repo_id) == fresh:
            folders.append(source)
        cards = (
            revised((folder / CARD).read_bytes().decode(errors="surrogateescape"), _config(folder), config, repo_id)
            for folder in folders
            if (folder / CARD).is_file()
        )
        card = next((card for card in cards if card != fresh), fresh)
        (staged / CARD).write_bytes(card.encode(errors="surrogateescape"))
        has_weights = any(map(_WEIGHTS.fullmatch, new))  # a variant's have other names
        return sorted(filter(_WEIGHTS.fullmatch, self.files - new)) if has_weights and _config(self.folder) else []


def file_names(folder: Path) -> set[str]:
    """As deep as a checkpoint goes."""
    return {path.relative_to(folder).as_posix() for path in (*folder.glob("*"), *folder.glob("*/*")) if path.is_file()}


def _config(folder: Path) -> dict[str, Any] | None:
    """That of the checkpoint of ours in the folder."""
    config = read_record(folder / CONFIG, {"model_type"})
    return config if config and str(config["model_type"]).startswith(("trip_planner", "trip_bot")) else None
