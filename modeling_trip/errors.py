"""The errors that a user can mend, worded for that user."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

Checked = TypeVar("Checked", bound=BaseModel)


class InputError(ValueError):
    """A sample, file, option or model that cannot be used. The message names it and says why."""


class EncodingError(InputError):
    """A file that is not in the encoding that it was read in."""


class NoSuchModel(InputError):
    """A model that is neither a folder nor to be had from the Hub."""


class ServerError(RuntimeError):
    """A chat model's server gave no usable reply."""

    def __init__(self, message: str, can_retry: bool = True, wait: float = 0.0) -> None:
        super().__init__(message)
        self.can_retry, self.wait = can_retry, wait


def check(schema: type[Checked], value: Any, where: str) -> Checked:
    """Validate `value`, and report its first fault as one line that starts with `where`."""
    try:
        return schema.model_validate(value)
    except ValidationError as error:
        raise InputError(f"{where}: {describe(error.errors()[0], schema)}") from None


def describe(fault: Mapping[str, Any], schema: type[BaseModel]) -> str:
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]).lstrip(".")
    if fault["type"] == "missing":
        return f"field '{field}' is missing"
    if fault["type"] == "extra_forbidden":
        known = f"; the options are {', '.join(schema.model_fields)}" if len(fault["loc"]) == 1 else ""
        return f"unknown option '{field}'{known}"
    if fault["type"] == "model_type":
        reason = f"expected an object with named fields, got {type(fault['input']).__name__}"
    else:
        reason = fault["msg"].removeprefix("Value error, ")
    return f"field '{field}': {reason}" if field else reason
