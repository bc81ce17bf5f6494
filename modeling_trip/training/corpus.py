"""The turns that a model is trained and chosen on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ..data.labels import LabelledSample
from ..data.splits import Split, load_split
from ..knowledge.catalogue import Catalogue, CatalogueSource
from .recipe import Recipe


@dataclass
class Corpus:
    source: str | Path
    train: Split
    dev: Split

    @classmethod
    def load(
        cls,
        data: str | Path | Self,
        encoding: str = "utf-8",
        knowledge: CatalogueSource | None = None,
        schema: type[LabelledSample] = LabelledSample,
    ) -> Self:
        if not isinstance(data, str | Path):
            return data
        catalogue = None if knowledge is None else Catalogue.of(knowledge, encoding)
        return cls(data, *(load_split(data, name, schema, encoding, catalogue) for name in ("train", "dev")))

    def splits_for(self, recipe: Recipe) -> tuple[Split, Split]:
        return self.train.some(recipe.max_train_turns), self.dev.some(recipe.max_dev_turns)
