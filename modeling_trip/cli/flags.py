"""Command-line flags made from the fields of a settings class, so that each is declared once."""

import inspect
import re
from collections.abc import Callable, Iterator
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from ..errors import InputError, check
from ..planning import PlanOptions
from ..replies import ReplySettings

Encoding = Annotated[str, typer.Option(help="The encoding of the input files.")]
KnowledgeFile = Annotated[
    Path | None, typer.Option(help="A catalogue for all samples: CSV, TSV, JSON or Parquet, as triples or items.")
]
KnowledgeEncoding = Annotated[str | None, typer.Option(help="The catalogue's encoding. Default: --encoding.")]
ModelName = Annotated[str, typer.Option(help="A planner's or a bot's folder or Hub id.")]
GeneratorName = Annotated[str | None, typer.Option(help="Another bot, a chat model, or a server's URL.")]
TargetStep = Annotated[
    tuple[str, str] | None, typer.Option(metavar="ACTION TOPIC", help="Where the conversation should come to.")
]
Device = Annotated[str | None, typer.Option(help="Such as cpu or cuda:1. Default: a GPU, if any.")]
Data = Annotated[str, typer.Argument(help="A folder of splits, or a Hub data set.")]
Host = Annotated[str, typer.Option(help="Where to listen; 0.0.0.0 lets other machines in.")]
Port = Annotated[int, typer.Option(min=0, max=65535)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Command = Callable[..., None]


def named(pairs: list[str] | None, flag: str) -> dict[str, str]:
    """From a flag that is given once for each NAME=VALUE."""
    found: dict[str, str] = {}
    for pair in pairs or ():
        name, _, value = pair.partition("=")
        if not (re.fullmatch(r"\w[\w.-]*", name) and value) or name in found:
            raise InputError(f"{flag} {pair}: expected NAME=PATH, with a new name of letters, digits, '.' and '-'")
        found[name] = value
    return found


def set_options(search: dict[str, Any], reply: dict[str, Any]) -> dict[str, Any]:
    """The pipeline's options, from the flags that were given."""
    groups = check(PlanOptions, search, "flags"), check(ReplySettings, reply, "flags")
    return {name: value for group in groups for name, value in group.model_dump(exclude_unset=True).items()}


def _fields(schema: type[BaseModel], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], FieldInfo]]:
    for name, field in schema.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel):
            yield from _fields(field.annotation, (*path, name))
        elif field.description:  # the others are set only in a file
            yield (*path, name), field


def _flag(name: str, field: FieldInfo, panel: str) -> inspect.Parameter:
    # Values stay text here: the settings class converts them, and words the errors.
    kind = bool | None if field.annotation is bool else str | None
    metavar = None if field.annotation is bool else "VALUE"
    option = typer.Option(help=field.description, metavar=metavar, show_default=False, rich_help_panel=panel)
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, option])


def with_flags(**groups: type[BaseModel]) -> Callable[[Command], Command]:
    """Give a command a flag for each field of each class. It receives those that were set, one dict a class.

    A nested class's fields are flags too, and "none" unsets a field.
    """
    fields = [(path, field) for group, schema in groups.items() for path, field in _fields(schema, (group,))]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            settings: dict[str, Any] = {group: {} for group in groups}
            for (*parents, name), _ in fields:
                if (value := given.pop(name)) is not None:
                    section = settings
                    for parent in parents:
                        section = section.setdefault(parent, {})
                    section[name] = None if value in ("none", "null") else value
            command(**given, **settings)

        own = [parameter for name, parameter in inspect.signature(command).parameters.items() if name not in groups]
        flags = [_flag(path[-1], field, path[-2].capitalize()) for path, field in fields]
        run.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in [*own, *flags]}
        return run

    return decorate
