"""Scoring predictions against labelled turns, with every metric whose fields are there."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..catalogue import Catalogue, CatalogueSource
from ..errors import EncodingError, InputError, check
from ..files import read_records
from ..labels import LabelledSample, earlier_turns, gold_plans
from ..pipeline import TargetDialoguePipeline
from ..sample import NO_TOPIC, Record, Step
from ..text import is_chinese, name_key
from .common import percentage
from .metrics.distinct import Distinct
from .metrics.goal import Goal
from .metrics.knowledge_f1 import KnowledgeF1
from .metrics.path_match import PathMatch
from .metrics.perplexity import Perplexity
from .metrics.step_f1 import StepF1
from .metrics.word_overlap import WordOverlap

PERPLEXITY_BATCH = 8


class PlannedStep(Record):
    action: str
    topic: str | None


class Prediction(Record):
    id: str | None = None
    action: str | None = None
    topic: str | None = None
    plan: list[PlannedStep] | None = None
    target_reached: bool | None = None
    response: str | None = None

    def fields(self) -> set[str]:
        """Those that are given. A null topic is an answer; any other null is none."""
        return {name for name in self.model_fields_set if name == "topic" or getattr(self, name) is not None}


def metric_path(name: str) -> str:
    """What to give `evaluate.load` for one of the metrics, such as "word_overlap"."""
    return str(Path(__file__).with_name("metrics") / f"{name}.py")


def score_files(
    predictions: Path,
    gold: Path,
    language: str | None = None,
    encoding: str = "utf-8",
    knowledge: CatalogueSource | None = None,
) -> dict[str, float]:
    """`encoding` is that of `gold`: `trip predict` writes UTF-8, whatever it read."""
    try:
        predicted = list(read_records(predictions, Prediction))
    except EncodingError:
        raise InputError(f"{predictions}: not UTF-8 text; save it so, since --encoding is for the gold file") from None
    samples = _grounded(read_records(gold, LabelledSample, encoding), knowledge, encoding)
    return _score(predicted, samples, language, str(predictions), str(gold))


def score(
    predictions: Iterable[Mapping[str, Any]],
    gold: Iterable[Mapping[str, Any] | LabelledSample],
    language: str | None = None,
    knowledge: CatalogueSource | None = None,
) -> dict[str, float]:
    """`language` is "en" or "zh"; by default, that of the true replies."""
    predicted = [check(Prediction, value, f"prediction {at}") for at, value in enumerate(predictions)]
    samples = [check(LabelledSample, value, f"sample {at}") for at, value in enumerate(gold)]
    return _score(predicted, _grounded(samples, knowledge), language, "predictions", "gold")


def _grounded(
    samples: Iterable[LabelledSample], knowledge: CatalogueSource | None, encoding: str = "utf-8"
) -> list[LabelledSample]:
    return list(samples if knowledge is None else map(Catalogue.of(knowledge, encoding).ground, samples))


def _score(
    predictions: list[Prediction], gold: list[LabelledSample], language: str | None, source: str, gold_source: str
) -> dict[str, float]:
    _require_pairs(predictions, gold, source, gold_source)
    fields = predictions[0].fields()
    scores = _plan_scores(predictions, gold, fields)
    if "response" in fields and any(sample.response is not None for sample in gold):
        replies = [prediction.response or "" for prediction in predictions]
        scores |= _reply_scores(replies, _true_replies(gold, gold_source), gold, language)
    if not scores:
        raise InputError(f"{source}: nothing to score; expected action, topic, plan, or a response in both files")
    return scores


def _require_pairs(predictions: list[Prediction], gold: list[LabelledSample], source: str, gold_source: str) -> None:
    if len(predictions) != len(gold) or not gold:
        raise InputError(
            f"{source} has {len(predictions):,} records and {gold_source} has {len(gold):,}; "
            "scoring needs one prediction for each labelled turn, in order"
        )
    expected = set().union(*(prediction.fields() for prediction in predictions))
    for number, (prediction, sample) in enumerate(zip(predictions, gold, strict=True), 1):
        if absent := expected - prediction.fields():
            raise InputError(f"{source}, record {number}: field '{min(absent)}' is missing, and others have it")
        if None not in (prediction.id, sample.id) and prediction.id != sample.id:
            raise InputError(
                f"{source}, record {number}: its id is {prediction.id}, but {gold_source} has {sample.id} there; "
                "the files must hold the same turns in the same order"
            )
    # Without ids, the targets that the plans end at still show when the same turns stand in another order.
    ends = [name_key(each.plan[-1].topic or "") if each.plan else "" for each in predictions]
    targets = [name_key(sample.target_topic) for sample in gold]
    shared, in_place = (Counter(ends) & Counter(targets)).total(), sum(map(str.__eq__, ends, targets))
    if shared > 0.9 * len(gold) and in_place < shared / 2:
        raise InputError(f"{source}: its plans end at the targets of {gold_source}, but in another order")


def _true_replies(gold: Sequence[LabelledSample], source: str) -> list[str]:
    for number, sample in enumerate(gold, 1):
        if sample.response is None:
            raise InputError(f"{source}, record {number}: field 'response' is missing")
    return [sample.response or "" for sample in gold]


def _compute(metric: type, **columns: Any) -> dict[str, float]:
    return metric(keep_in_memory=True).compute(**columns)


def _written(steps: Iterable[Step | PlannedStep]) -> list[list[str]]:
    return [[step.action, step.topic or NO_TOPIC] for step in steps]


def _dialogues(gold: Sequence[LabelledSample]) -> list[str]:
    """Each turn's dialogue: its id, or without one, the dialogue of the turn that it continues."""
    dialogues: list[str] = []
    for at, (sample, before) in enumerate(zip(gold, earlier_turns(gold), strict=True)):
        continues = before is not None and before < at
        dialogues.append(sample.id or (dialogues[before or 0] if continues else f"turn {at}"))
    return dialogues


def _plan_scores(predictions: list[Prediction], gold: list[LabelledSample], fields: set[str]) -> dict[str, float]:
    scores: dict[str, float] = {}
    dialogues = _dialogues(gold)
    for part in sorted(fields & {"action", "topic"}):
        planned = [getattr(prediction, part) or NO_TOPIC for prediction in predictions]
        true = [getattr(sample.step, part) or NO_TOPIC for sample in gold]
        figures = _compute(StepF1, predictions=planned, references=true, dialogues=dialogues)
        scores |= {f"{part}_{name}": value for name, value in figures.items()}
    if "plan" in fields:
        plans = [_written(prediction.plan or []) for prediction in predictions]
        # Past the target a plan may hold this turn's step alone; the true path then goes on to the target.
        whole = [
            plan + _written([sample.target_step]) if sample.is_past_target and len(plan) == 1 else plan
            for plan, sample in zip(plans, gold, strict=True)
        ]
        scores |= _compute(PathMatch, predictions=whole, references=[_written(sample.path) for sample in gold])
    if "target_reached" in fields:
        right = sum(
            prediction.target_reached == (plan.reached_earlier or sample.step.matches(sample.target_step))
            for prediction, plan, sample in zip(predictions, gold_plans(gold), gold, strict=True)
        )
        scores["target_reached_accuracy"] = percentage(right, len(gold))
    return scores


def _before_topic(gold: Sequence[LabelledSample]) -> list[bool]:
    """Whether the first step with the target's topic is still to come."""
    flags: list[bool] = []
    dialogues = _dialogues(gold)
    for at, sample in enumerate(gold):
        is_due = name_key(sample.step.topic or "") == name_key(sample.target_topic) or sample.is_past_target
        flags.append(not is_due and (at == 0 or dialogues[at] != dialogues[at - 1] or flags[-1]))
    return flags


def _reply_scores(
    replies: list[str], true: list[str], gold: list[LabelledSample], language: str | None
) -> dict[str, float]:
    language = language or ("zh" if is_chinese(" ".join(true)) else "en")
    entries = [list({entry for triple in sample.knowledge for entry in triple[::2]}) for sample in gold]
    return {
        **_compute(WordOverlap, predictions=replies, references=true, language=language),
        **_compute(Distinct, predictions=replies, language=language),
        **_compute(KnowledgeF1, predictions=replies, references=true, entries=entries, language=language),
        **_compute(
            Goal,
            predictions=replies,
            references=true,
            topics=[sample.target_topic for sample in gold],
            at_target=[sample.step.matches(sample.target_step) for sample in gold],
            before_topic=_before_topic(gold),
        ),
    }


def perplexity(bot: TargetDialoguePipeline, gold: Sequence[LabelledSample], source: str = "gold") -> dict[str, float]:
    """Of the true replies, given the true plans."""
    replies, plans = _true_replies(gold, source), gold_plans(gold)
    parts = (slice(start, start + PERPLEXITY_BATCH) for start in range(0, len(gold), PERPLEXITY_BATCH))
    pairs = [pair for part in parts for pair in bot.reply_losses(gold[part], plans[part], replies[part])]
    return _compute(Perplexity, losses=[loss for loss, _ in pairs], lengths=[length for _, length in pairs])
