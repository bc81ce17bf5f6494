"""A log of turns, in the form that `trip build-data dialogues` reads."""

import gzip
import json
import logging
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock

from modeling_trip.data.files import read_values
from modeling_trip.data.outputs import require_json_lines_name
from modeling_trip.data.samples import Background, Message
from modeling_trip.errors import InputError
from modeling_trip.results import Result

from .step_memory import digests

logger = logging.getLogger(__name__)


class TurnLog:
    """A line holds its conversation so far, and names the line that it continues. So a log can be cut anywhere."""

    def __init__(self, path: Path) -> None:
        require_json_lines_name(path)
        first = next((line for _, line in read_values(path)), None) if path.is_file() else None
        if first is not None and not (isinstance(first, dict) and "turn_id" in first):
            raise InputError(f"{path}: this is not a log of turns, so none is added to it; choose another file")
        self.path, self._lock = path, Lock()
        try:
            self._append(b"")
        except OSError as error:
            raise InputError(f"{path}: cannot be written: {error.strerror}") from None

    def add(self, messages: Sequence[Message], background: Background, result: Result) -> None:
        replies = [own for own, said in zip(digests(messages), messages, strict=True) if said.role == "assistant"]
        line = {
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "turn_id": replies[-1],
            "continues": replies[-2] if len(replies) > 1 else None,
            "messages": [message.model_dump(exclude_none=True) for message in messages],
            **background.model_dump(include={"knowledge", "user_profile"}, exclude_defaults=True),
            **{key: result[key] for key in ("target", "target_reached", "target_declined", "reaction", "handoff")},
        }
        try:
            self._append(f"{json.dumps(line, ensure_ascii=False)}\n".encode())
        except OSError as error:  # a full disk must not cost the customer an answer
            logger.error("%s: a turn was not logged: %s", self.path, error.strerror)

    def _append(self, line: bytes) -> None:
        """The file is opened anew each time, so that it can be moved away while the server runs."""
        line = gzip.compress(line) if line and self.path.suffix.lower() == ".gz" else line
        with self._lock:
            self.path.touch(0o600)
            end = self.path.stat().st_size
            with self.path.open("ab", buffering=0) as file:
                if file.write(line) < len(line):
                    file.truncate(end)
                    raise OSError(0, "there is no room for it")
