"""Why a download or a write failed, found among the errors that libraries wrap around the cause."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


def first_line(error: BaseException) -> str:
    line = str(error).strip().partition("\n")[0]
    return f"{line} is missing" if isinstance(error, KeyError) else line or type(error).__name__


def disk_failure(error: BaseException) -> OSError | None:
    """The full or read-only disk behind an error, if that is its cause."""
    for cause in _causes(error):
        in_rust = re.search(r"\(os error (\d+)\)", str(cause))  # safetensors and tokenizers give only text
        number = int(in_rust[1]) if in_rust else getattr(cause, "errno", None)
        if number in (*NO_ROOM, errno.EROFS, errno.EACCES):
            return OSError(number, os.strerror(number))
    return None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A full disk becomes an `OSError` of one line that names `path`, whichever library met it."""
    try:
        yield
    except Exception as error:
        if (failure := disk_failure(error)) and failure.errno in NO_ROOM:
            raise OSError(failure.errno, failure.strerror, str(path)) from error
        if isinstance(error, RuntimeError) and "inline_container" in str(error):  # torch.save drops the cause
            raise OSError(f"{path}: could not be written; the disk may be full") from error
        raise


def hub_failure(error: BaseException) -> str | None:
    """Why the Hub did not give or take a repository, as the end of a sentence. None if the Hub was not at fault."""
    from huggingface_hub import constants, errors

    causes = list(_causes(error))

    def found(*kinds: type) -> bool:
        return any(isinstance(cause, kinds) for cause in causes)

    if found(errors.HFValidationError):
        return "that is not a Hub id"
    if found(errors.GatedRepoError):
        return "on the Hub it is gated: ask for access on its page, and log in with `hf auth login`"
    if found(errors.RepositoryNotFoundError):
        return "the Hub has nothing by that name; if it is private, log in with `hf auth login`"
    if found(errors.RevisionNotFoundError):
        return "on the Hub it has no such revision"
    if found(errors.RemoteEntryNotFoundError):
        return None
    if answer := next((cause.response for cause in causes if isinstance(cause, errors.HfHubHTTPError)), None):
        advice = "check your token's rights" if answer.status_code in (401, 403) else "try again later"
        return f"the Hub answered {answer.status_code} {answer.reason_phrase}; {advice}"
    # By name, since the Hub's client has changed its HTTP library before.
    is_cut_off = any(kind.__name__ == "TransportError" for cause in causes for kind in type(cause).__mro__)
    if not (is_cut_off or found(ConnectionError, TimeoutError, errors.LocalEntryNotFoundError)):
        return None
    if constants.is_offline_mode() or found(errors.OfflineModeIsEnabled):
        return "the Hub is not asked in offline mode; unset HF_HUB_OFFLINE"
    if isinstance(causes[-1], errors.LocalEntryNotFoundError):
        return "it is not in the cache, and local_files_only keeps the Hub from being asked"
    return f"the Hub at {constants.ENDPOINT} could not be reached; check the connection"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__
