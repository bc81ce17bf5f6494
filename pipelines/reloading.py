"""Picks up a changed catalogue or file of targets while the server runs."""

import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Thread

from modeling_trip.data.samples import Step
from modeling_trip.errors import InputError
from modeling_trip.knowledge.catalogue import Catalogue

from .service import Service

ITEMS_COMPARED = 1000
POLL_SECONDS = 1.0
Setting = tuple[Catalogue | None, Sequence[Step]]
logger = logging.getLogger(__name__)


def versions(files: Sequence[Path]) -> list[object]:
    def version(file: Path) -> object:
        try:
            found = file.stat()
        except OSError:
            return None
        return found.st_ino, found.st_size, found.st_mtime_ns

    return list(map(version, files))


class Reloader:
    """`served` is the files' `versions` from before they were first read."""

    def __init__(self, service: Service, files: Sequence[Path], read: Callable[[], Setting], served: object) -> None:
        self.service, self.files, self.read = service, files, read
        self._seen = self._tried = served

    def start(self) -> None:
        def watch() -> None:
            while True:
                time.sleep(POLL_SECONDS)
                self.look()

        Thread(target=watch, daemon=True).start()

    def look(self) -> None:
        """A file is read once it has stood still between two looks, since until then it may be half written."""
        earlier, self._seen = self._seen, versions(self.files)
        if self._seen != earlier or self._seen == self._tried:
            return
        self._tried = self._seen
        try:
            catalogue, targets = self._checked(*self.read())
        except Exception as error:  # whatever is wrong with a file, the thread must live on
            logger.error("The change was not taken, and the server goes on as before: %s", error)
            self.service.metrics.reloads.labels("refused").inc()
            return
        if versions(self.files) == self._tried:
            self.service.catalogue, self.service.targets = catalogue, targets
            logger.info("Read %s again.", " and ".join(map(str, self.files)))
            self.service.metrics.reloads.labels("taken").inc()

    def _is_another(self, catalogue: Catalogue) -> bool:
        """Whether most of the items have gone, as when the wrong file was saved."""
        earlier = self.service.catalogue.subjects(ITEMS_COMPARED) if self.service.catalogue else []
        return 2 * sum(catalogue.spelling(name) is not None for name in earlier) < len(earlier)

    def _checked(self, catalogue: Catalogue | None, targets: Sequence[Step]) -> Setting:
        """A target that has left the catalogue, as a sold item does, is no reason to keep the old prices."""
        gone = [step for step in targets if catalogue is not None and step.topic and not catalogue.spelling(step.topic)]
        if catalogue is not None and gone and len(gone) == len(targets) and self._is_another(catalogue):
            raise InputError(f"no target is in the catalogue, not even {gone[0].topic!r}")
        if gone:
            logger.warning(
                "%d target(s) are not in the catalogue, and are left out: %r first.", len(gone), gone[0].topic
            )
        targets = [step for step in targets if step not in gone] or [Step(step.action, None) for step in gone[:1]]
        self.service.warm_up(catalogue, targets)
        return catalogue, targets
