from pathlib import Path
from typing import Annotated, Any

import typer

from ..starter import NAME
from ..training import GeneratorRecipe, PlannerRecipe, train_generator, train_planner
from .flags import Data, Encoding, KnowledgeEncoding, KnowledgeFile, with_flags
from .loading import read_catalogue

app = typer.Typer(help="Train a model. To resume after a kill, repeat the command.", no_args_is_help=True)
Out = Annotated[Path, typer.Option(help="A new folder for the model.")]
RecipeName = Annotated[str, typer.Option(help="A built-in recipe's name, or a YAML file.")]


@app.command()
@with_flags(settings=PlannerRecipe)
def planner(
    data: Data,
    out: Out,
    recipe: RecipeName = "grounded",
    knowledge: KnowledgeFile = None,
    knowledge_encoding: KnowledgeEncoding = None,
    encoding: Encoding = "utf-8",
    *,
    settings: dict[str, Any],
) -> None:
    """Train a planner. Recipes: grounded, paper, starter; tcp, bert, mgcg, kers."""
    catalogue = read_catalogue(knowledge, knowledge_encoding, encoding)
    train_planner(data, out, PlannerRecipe.load(recipe, **settings), encoding, catalogue)


@app.command()
@with_flags(settings=GeneratorRecipe)
def generator(
    data: Data,
    out: Out,
    planner: Annotated[str, typer.Option(help="The planner to save with the generator.")] = NAME,
    recipe: RecipeName = "prompt",
    knowledge: KnowledgeFile = None,
    knowledge_encoding: KnowledgeEncoding = None,
    encoding: Encoding = "utf-8",
    *,
    settings: dict[str, Any],
) -> None:
    """Train a generator, and save it with a planner as one bot.

    Recipes: prompt, controlled, paper-prompt, paper-controlled; gpt2, dialogpt, bart, transformer, mgcg-g,
    kers-reply, tcp-dial.
    """
    catalogue = read_catalogue(knowledge, knowledge_encoding, encoding)
    train_generator(data, planner, out, GeneratorRecipe.load(recipe, **settings), encoding, catalogue)
