from pathlib import Path
from typing import Annotated, Any

import typer

from ..options import STARTER
from ..training import GeneratorRecipe, PlannerRecipe
from .flags import command
from .shared_flags import (
    Data,
    Inputs,
)

app = typer.Typer(help="Train a model. To resume after a kill, repeat the command.", no_args_is_help=True)
Out = Annotated[Path, typer.Option(help="A new folder for the model.")]
RecipeName = Annotated[str, typer.Option(help="A built-in recipe's name, or a YAML file.")]


@app.command()
@command
def planner(
    data: Data,
    out: Out,
    recipe: RecipeName = "grounded",
    *,
    inputs: Inputs,
    settings: Annotated[dict[str, Any], PlannerRecipe],
) -> None:
    """Train a planner. Recipes: grounded, paper, paper-small, starter; tcp, tcp-small, bert, mgcg, kers."""
    from ..training import train_planner

    train_planner(data, out, PlannerRecipe.load(recipe, **settings), inputs.encoding, inputs.catalogue)


@app.command()
@command
def generator(
    data: Data,
    out: Out,
    planner: Annotated[str, typer.Option(help="The planner to save with the generator.")] = STARTER,
    recipe: RecipeName = "",
    *,
    inputs: Inputs,
    settings: Annotated[dict[str, Any], GeneratorRecipe],
) -> None:
    """Train a generator, and save it with a planner as one bot.

    Recipes: prompt-lora (the default for English), prompt (otherwise), starter (with --init-from starter), controlled,
    paper-prompt, paper-controlled; gpt2, dialogpt, bart, transformer, mgcg-g, kers-reply, tcp-dial.
    """
    from ..training import train_generator

    train_generator(data, planner, out, GeneratorRecipe.load(recipe, **settings), inputs.encoding, inputs.catalogue)
