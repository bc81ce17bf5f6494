"""The flags that several commands have, and loading what they name."""

from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..data.samples import Sample, Step
from ..data.targets import ANY_ITEM, read_targets
from ..errors import InputError, check
from ..options import STARTER, BriefOptions, PlanOptions, ReplySettings, ServerOptions

if TYPE_CHECKING:
    from ..knowledge.catalogue import Catalogue
    from ..pipeline import TargetDialoguePipeline


def _checked_target(target: tuple[str, str] | None) -> tuple[str, str] | None:
    return target and check(Sample, {"target": target, "conversation": []}, "--target").target


ModelName = Annotated[str, typer.Option(help="A planner's or a bot's folder or Hub id.")]
GeneratorName = Annotated[str | None, typer.Option(help="starter, another bot, a chat model, or a server's URL.")]
TargetStep = Annotated[
    tuple[str, str] | None,
    typer.Option(metavar="ACTION TOPIC", help="Where the conversation should come to.", callback=_checked_target),
]
Device = Annotated[str | None, typer.Option(help="Such as cpu or cuda:1. Default: a GPU, if any.")]
Data = Annotated[str, typer.Argument(help="A folder of splits, or a Hub data set.")]
Host = Annotated[str, typer.Option(help="Where to listen; 0.0.0.0 lets other machines in.")]
Port = Annotated[int, typer.Option(min=0, max=65535)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


@dataclass(kw_only=True)
class ColumnFlags:
    name_column: Annotated[str | None, typer.Option(help="The catalogue's column of item names.")] = None
    columns: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="The only columns to show, even if they look private.")
    ] = None
    hide: Annotated[list[str] | None, typer.Option(metavar="A,B", help="More columns to hide.")] = None

    @property
    def chosen(self) -> dict[str, Any]:
        return {"name_column": self.name_column, "columns": self.columns or None, "hide": self.hide or None}

    def read(self, file: Path, encoding: str) -> "Catalogue":
        from ..knowledge.catalogue import Catalogue

        return Catalogue.of(file, encoding, **self.chosen)


@dataclass
class Inputs(ColumnFlags):
    knowledge: Annotated[
        Path | None, typer.Option(help="A catalogue for all samples: CSV, TSV, Excel, an XML feed, JSON or Parquet.")
    ] = None
    knowledge_encoding: Annotated[str | None, typer.Option(help="The catalogue's encoding. Default: --encoding.")] = (
        None
    )
    encoding: Annotated[str, typer.Option(help="The encoding of the input files.")] = "utf-8"

    def __post_init__(self) -> None:
        if self.knowledge is None and any(self.chosen.values()):
            raise InputError("--name-column, --columns and --hide need a catalogue: give it with --knowledge")

    @cached_property
    def catalogue(self) -> "Catalogue | None":
        return None if self.knowledge is None else self.read(self.knowledge, self.knowledge_encoding or self.encoding)


@dataclass
class TargetFlags:
    target: TargetStep = None
    targets: Annotated[
        Path | None,
        typer.Option(help="A file of targets, best first: a name on each line, or JSON [action, topic] pairs."),
    ] = None

    def steps(self, inputs: Inputs, may_be_unknown: bool = False) -> list[Step]:
        """With neither flag: any item of the catalogue, if there is one."""
        if self.target and self.targets:
            raise InputError("give --target or --targets, not both")
        given = read_targets(self.targets, inputs.encoding) if self.targets else {}
        given |= {"--target": Step(*self.target)} if self.target else {}
        for where, step in given.items():
            if inputs.catalogue is not None and step.topic and not may_be_unknown:
                inputs.catalogue.require(step.topic, where)
        return list(given.values()) or [ANY_ITEM] * (inputs.catalogue is not None)


@dataclass(kw_only=True)
class BotFlags:
    model: ModelName = STARTER
    generator: GeneratorName = None
    device: Device = None
    search: Annotated[dict[str, Any], PlanOptions]
    brief: Annotated[dict[str, Any], BriefOptions]
    reply: Annotated[dict[str, Any], ReplySettings]
    server: Annotated[dict[str, Any], ServerOptions]

    def load(self) -> "TargetDialoguePipeline":
        options = self.search | self.brief | self.reply | self.server
        return load_bot(self.model, generator=self.generator, device=self.device, **options)


def load_bot(model: str, **options: Any) -> "TargetDialoguePipeline":
    from ..pipeline import load_pipeline
    from ..starter import resolve

    return load_pipeline(resolve(model), **options)


def require_extra(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise InputError(f"this needs {', '.join(modules)}: install this package with its `{extra}` extra")
