"""Makes a command's flags from classes of settings, so that each flag is declared once.

No file of this folder imports a model at its top, so that help and mistakes are answered at once.
"""

import gc
import importlib
import inspect
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from functools import wraps
from typing import Annotated, Any, get_args, get_origin

import typer
from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from ..errors import InputError, describe

Command = Callable[..., None]
Given = dict[str, Any]  # the value of each flag


def command(function: Command) -> Command:
    """Two kinds of parameter stand for many flags.

    A dataclass has a flag for each of its fields. `Annotated[dict, Settings]` has one for each described field of
    that pydantic class and of those nested in it, and receives the ones that were set. "none" unsets a field.
    """

    @wraps(function)
    def run(**given: Any) -> None:
        arguments = _arguments(function, given)
        _import_package()
        function(**arguments)

    flags = list(_flags(function))
    run.__signature__ = inspect.Signature(flags)  # type: ignore[attr-defined]
    run.__annotations__ = {flag.name: flag.annotation for flag in flags}
    return run


def named(pairs: list[str] | None, flag: str) -> dict[str, str]:
    """From a flag that is given once for each NAME=VALUE."""
    found: dict[str, str] = {}
    for pair in pairs or ():
        name, _, value = pair.partition("=")
        if not (re.fullmatch(r"\w[\w.-]*", name) and value) or name in found:
            raise InputError(f"{flag} {pair}: expected NAME=PATH, with a new name of letters, digits, '.' and '-'")
        found[name] = value
    return found


def _import_package() -> None:
    if "__all__" not in vars(package := sys.modules["modeling_trip"]):  # `trip_launcher` has put this off
        importlib.reload(package)
    gc.freeze()  # or each full collection, and the exit, would go through all that was imported
    importlib.import_module("transformers.utils.logging").disable_progress_bar()


def _settings_class(annotation: Any) -> type[BaseModel] | None:
    kind = get_args(annotation)[-1] if get_origin(annotation) is Annotated else annotation
    return kind if isinstance(kind, type) and issubclass(kind, BaseModel) else None


def _flags(owner: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    for parameter in inspect.signature(owner).parameters.values():
        if is_dataclass(parameter.annotation):
            yield from _flags(parameter.annotation)  # type: ignore[arg-type]
        elif schema := _settings_class(parameter.annotation):
            yield from (_flag(path[-1], field) for path, field in _fields(schema))
        else:
            yield parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)


def _arguments(owner: Callable[..., Any], given: Given) -> dict[str, Any]:
    arguments = {}
    for name, parameter in inspect.signature(owner).parameters.items():
        kind: Any = parameter.annotation
        if is_dataclass(parameter.annotation):
            arguments[name] = kind(**_arguments(kind, given))
        else:
            arguments[name] = _settings(schema, given) if (schema := _settings_class(kind)) else given[name]
    return arguments


def _fields(schema: type[BaseModel], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], FieldInfo]]:
    for name, field in schema.model_fields.items():
        if nested := _settings_class(field.annotation):
            yield from _fields(nested, (*path, name))
        elif field.description:  # the others are set only in a file
            yield (*path, name), field


def _flag(name: str, field: FieldInfo) -> inspect.Parameter:
    # Values stay text here: the settings class converts them, and words the errors.
    is_switch = field.annotation in (bool, bool | None)
    kind, metavar = (bool | None, None) if is_switch else (str | None, "VALUE")
    option = typer.Option(help=field.description, metavar=metavar, show_default=False)
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, option])


def _settings(schema: type[BaseModel], given: Given) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for (*parents, name), _ in _fields(schema):
        if (value := given[name]) is not None:
            section = settings
            for parent in parents:
                section = section.setdefault(parent, {})
            section[name] = None if value in ("none", "null") else value
    try:
        return schema.model_validate(settings).model_dump(exclude_unset=True)
    except ValidationError as error:
        if faults := [fault for fault in error.errors() if fault["type"] != "missing"]:
            raise InputError(f"flags: {describe(faults[0], schema)}") from None
        return settings  # a recipe gives the rest
