"""Training each model and predicting with each system. Each finished piece is a file, so a repeat does the rest."""

import hashlib
import json
import logging
import time
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from ..checkpoint.loading import load_config
from ..data.files import read_record, require_empty, write_whole
from ..data.samples import Plan
from ..data.splits import Split, load_tests
from ..errors import InputError, NoSuchModel
from ..evaluation.scoring import measure, perplexity, read_predictions
from ..knowledge.catalogue import Catalogue
from ..pipeline import TargetDialoguePipeline, load_pipeline
from ..planner.model import TripPlanner
from ..replies.tuned_writer import TunedWriter
from ..results import json_line
from ..starter import resolve
from ..training import GeneratorRecipe, PlannerRecipe, train_generator, train_planner
from ..training.corpus import Corpus
from ..training.progress import progress_bar
from ..training.run_folder import FREE_TO_CHANGE
from .systems import Scale, System

RECORD, PARENTS, NOT_RUN = "experiment.json", "parents.json", "not-run.txt"
logger = logging.getLogger(__name__)


class Experiment:
    def __init__(
        self,
        data: str | Path,
        out: Path,
        scale: Scale,
        added: dict[str, str] | None = None,
        seed: int = 0,
        encoding: str = "utf-8",
        catalogue: Catalogue | None = None,
    ) -> None:
        self.out, self.scale, self.seed = out, scale, seed
        self.models, self.systems = scale.models(), scale.systems()
        self.recipes = {name: self._recipe(name) for name in self.models}
        self.tests = {name: split.with_ids() for name, split in load_tests(data, encoding, catalogue).items()}
        self.corpus = Corpus.load(data, encoding, catalogue)
        self.dev = self.corpus.dev.with_ids()
        self.train_turns, self.language = len(self.corpus.train), self.corpus.train.language
        self._drawn: dict[tuple[bool, int | None], dict[str, Split]] = {}
        for name, source in (added := added or {}).items():
            if name in (system.name for system in self.systems):
                raise InputError(f"--add {name}: a built-in system has that name")
            if Path(source).resolve() == (out / "predictions" / name).resolve():
                raise InputError(f"--add {name}: its predictions would be replaced; keep them outside {out}")
            for split, path in self._predictions_of(source).items():
                measure(read_predictions(path), self.tests[split].samples, source=str(path), gold_source=split)
            if not self._predictions_of(source):
                load_config(resolve(source))
        self.added = self._claim(
            [each.fingerprint() for each in (self.corpus.train, self.dev, *self.tests.values())], added
        )
        self.systems += [scale.system(name, "added", name) for name in self.added]

    def run(self, only: Sequence[str] = ()) -> None:
        """`only` holds names of systems or groups. The models that they need are trained too."""
        known = dict.fromkeys(name for system in self.systems for name in (system.group, system.name))
        if unknown := [name for name in only if name not in known]:
            raise InputError(f"--only {unknown[0]}: not one of {', '.join(known)}")
        for system in self.systems:
            if not only or {system.name, system.group} & set(only):
                note = self.folder(system) / NOT_RUN
                try:
                    self._predict(system)
                    note.unlink(missing_ok=True)
                except NoSuchModel as error:
                    logger.info("%s is not run: %s", system.name, error)
                    with write_whole(note) as file:
                        file.write(str(error))

    def folder(self, system: System) -> Path:
        return self.out / "predictions" / system.name

    def model_folder(self, name: str) -> Path:
        return self.out / "models" / name

    def splits(self, system: System) -> dict[str, Split]:
        """A sweep chooses a setting, so it is on dev."""
        if (key := (system.is_sweep, system.dialogues)) not in self._drawn:
            whole = {"dev": self.dev} if system.is_sweep else self.tests
            self._drawn[key] = {name: split.some_dialogues(system.dialogues) for name, split in whole.items()}
        return self._drawn[key]

    def notes(self, system: System, split: str) -> dict[str, Any] | None:
        """What predicting cost, and the perplexity. None unless the predictions are there, and up to date."""
        path = self.folder(system) / f"{split}.json"
        notes = json.loads(path.read_bytes()) if path.exists() and path.with_suffix(".jsonl").exists() else None
        return notes if notes and notes["settings"] == self._settings(system) else None

    def _settings(self, system: System) -> dict[str, Any]:
        source = self.added.get(system.name)
        version = _version(Path(source) if source else self.model_folder(system.model))
        return {"options": system.options, "dialogues": system.dialogues, "source": source, "version": version}

    def _claim(self, fingerprints: list[str], added: dict[str, str]) -> dict[str, str]:
        """Take the folder. Returns the added systems, with those of earlier runs."""
        path, own = self.out / RECORD, {"scale": self.scale.name, "seed": self.seed, "data": fingerprints}
        earlier = read_record(path, {*own, "added"})
        if earlier is None:
            require_empty(self.out)
        if changed := [name for name in own if earlier and earlier[name] != own[name]]:
            raise InputError(f"{self.out}: holds an experiment with another {changed[0]}; choose another --out")
        added = {name: str(Path(own).resolve()) if Path(own).exists() else own for name, own in added.items()}
        added = (earlier["added"] if earlier else {}) | added
        with write_whole(path) as file:
            json.dump(own | {"added": added}, file, indent=2)
        return added

    def _recipe(self, name: str) -> Any:
        model = self.models[name]
        if model.init_from not in (None, *takewhile(name.__ne__, self.models)):
            raise InputError(f"scale {self.scale.name}: init_from of {name} must name a model that comes before it")
        start = {"init_from": str(self.model_folder(model.init_from))} if model.init_from else {}
        kind = GeneratorRecipe if model.planner else PlannerRecipe
        return kind.load(model.recipe, **{**model.changes, **start, "seed": self.seed})

    def _trained(self, name: str) -> Path:
        model, recipe, folder = self.models[name], self.recipes[name], self.model_folder(name)
        is_new = not (folder / "config.json").exists()
        if is_new and not model.init_from:
            load_config(getattr(recipe.suited_to(self.train_turns, self.language), recipe.pretrained))
        needed = [each for each in (model.planner, model.init_from) if each in self.models]
        parents = {each: _version(self._trained(each)) for each in needed}
        if not is_new:
            self._require_current(folder, recipe, parents)
            return folder
        logger.info("Training %s", name)
        if model.planner:
            planner = self.model_folder(model.planner) if model.planner in self.models else model.planner
            train_generator(self.corpus, planner, folder, recipe)
        else:
            train_planner(self.corpus, folder, recipe)
        with write_whole(folder / PARENTS) as file:
            json.dump(parents, file)
        return folder

    def _require_current(self, folder: Path, recipe: Any, parents: dict[str, str]) -> None:
        report = json.loads((folder / "training.json").read_bytes())
        wanted = recipe.suited_to(report["train_turns"], self.language).model_dump(mode="json")
        stored = {key: value for key, value in report["recipe"].items() if key not in {*FREE_TO_CHANGE, "init_from"}}
        if changed := [key for key in stored if wanted.get(key, stored[key]) != stored[key]]:
            raise InputError(f"{folder}: was trained with other settings ({', '.join(changed)}); remove it to retrain")
        if (folder / PARENTS).exists() and json.loads((folder / PARENTS).read_bytes()) != parents:
            raise InputError(f"{folder}: was built on an earlier {' or '.join(parents)}; remove it to retrain")

    def _predictions_of(self, source: str) -> dict[str, Path]:
        return {name: path for name in self.tests if (path := Path(source, f"{name}.jsonl")).is_file()}

    def _predict(self, system: System) -> None:
        source = self.added.get(system.name) or str(self._trained(system.model))
        bot, given = cache(lambda: load_pipeline(resolve(source))), self._predictions_of(source)
        for name, split in self.splits(system).items():
            if self.notes(system, name) or (given and name not in given):
                continue
            logger.info("Predicting %s on %s", system.name, name)
            results, notes = self._copy(given[name], name, split) if given else self._results(system, bot(), split)
            with write_whole(self.folder(system) / f"{name}.jsonl") as file:
                file.writelines(map(json_line, results))
            with write_whole(self.folder(system) / f"{name}.json") as file:
                json.dump(notes | {"settings": self._settings(system)}, file, indent=2)

    def _copy(self, path: Path, name: str, part: Split) -> tuple[list[Any], dict[str, Any]]:
        kept = {sample.id for sample in part.samples}
        pairs = zip(read_predictions(path), self.tests[name].samples, strict=False)
        return [each.model_dump(exclude_unset=True) for each, sample in pairs if sample.id in kept], {}

    def _results(self, system: System, bot: TargetDialoguePipeline, split: Split) -> tuple[list[Any], dict[str, Any]]:
        writes = bot.writer is not None or bool(bot.model.planner.config.chat_model)
        is_tuned = isinstance(bot.writer, TunedWriter)
        is_planless = bot.writer is not None and not bot.writer.follows_plan
        plans = [Plan((sample.target_step,)) for sample in split.samples] if is_planless else None
        # No baseline has the rules for live conversations, so no system is scored with them.
        options = {"plan_only": not writes, "live_rules": False, "batch_size": self.scale.batch_size}
        kept = {"response", "action", "topic", "plan"}
        if isinstance(bot.model.planner, TripPlanner):
            kept.add("target_reached")
        began, results = time.monotonic(), []
        with progress_bar("Predicting", len(split)) as tick:
            for result in bot(iter(split.samples), plans=plans, **options, **system.options):
                results.append({key: value for key, value in bot.prediction(result).items() if key in kept})
                tick("")
        notes = {"seconds": time.monotonic() - began}
        has_replies = all(sample.response is not None for sample in split.samples)
        return results, notes | (
            perplexity(bot, split.samples) if is_tuned and has_replies and not system.is_sweep else {}
        )


def _version(folder: Path) -> str:
    """Tells one training run, or one set of predictions, from another, without reading any weights."""
    files = sorted([*folder.glob("training.json"), *folder.glob("*.jsonl")]) or folder.glob("config.json")
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
