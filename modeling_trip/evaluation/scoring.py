"""Scoring predictions against labelled turns, with every metric whose fields are there."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..data.files import read_records, read_values
from ..data.labels import LabelledSample, dialogues_of, gold_plans
from ..data.samples import NO_TOPIC, Record, Step, Target
from ..data.text import is_mostly_han, name_key
from ..errors import EncodingError, InputError, check
from ..knowledge.catalogue import Catalogue, CatalogueSource
from ..pipeline import TargetDialoguePipeline
from .cases import Case, case_terms
from .common import Terms, figures, share
from .metrics.distinct import Distinct
from .metrics.goal import goal_terms
from .metrics.knowledge_f1 import knowledge_terms
from .metrics.path_match import path_terms
from .metrics.perplexity import Perplexity
from .metrics.step_f1 import step_terms
from .metrics.word_overlap import overlap_terms

PERPLEXITY_BATCH = 8
MAY_BE_NULL = ("topic", "reaction", "target")


class PlannedStep(Record):
    action: str
    topic: str | None


class Prediction(Record):
    id: str | None = None
    action: str | None = None
    topic: str | None = None
    plan: list[PlannedStep] | None = None
    target_reached: bool | None = None
    target_declined: bool | None = None
    reaction: str | None = None
    target: Target | None = None
    response: str | None = None

    def fields(self) -> set[str]:
        """Those that are given. A null is an answer only where a result may have one."""
        return {name for name in self.model_fields_set if name in MAY_BE_NULL or getattr(self, name) is not None}


def metric_path(name: str) -> str:
    """What to give `evaluate.load` for one of the metrics, such as "word_overlap"."""
    return str(Path(__file__).with_name("metrics") / f"{name}.py")


@dataclass
class Scored:
    """One system's figures. Those that are sums over the turns have their `terms`, for the statistics."""

    figures: dict[str, float]
    terms: dict[str, Terms]
    dialogues: list[str]  # of each turn


def read_predictions(path: Path) -> list[Prediction]:
    """`trip predict` writes UTF-8, whatever it read."""
    try:
        return list(read_records(path, Prediction))
    except EncodingError:
        raise InputError(f"{path}: not UTF-8 text; save it so, since --encoding is for the gold file") from None


def read_gold(path: Path, encoding: str = "utf-8", knowledge: CatalogueSource | None = None) -> list[LabelledSample]:
    return _grounded(read_records(path, LabelledSample, encoding), knowledge, encoding)


def read_cases(path: Path, encoding: str = "utf-8") -> list[Case]:
    """No cases if the file holds labelled turns."""
    _, first = next(read_values(path, encoding), ("", None))
    return list(read_records(path, Case, encoding)) if Case.describes(first) else []


def score_files(
    predictions: Path,
    gold: Path,
    language: str | None = None,
    encoding: str = "utf-8",
    knowledge: CatalogueSource | None = None,
) -> dict[str, float]:
    """`encoding` is that of `gold`."""
    predicted = read_predictions(predictions)
    if cases := read_cases(gold, encoding):
        return measure_cases(predicted, cases, str(predictions), str(gold)).figures
    return measure(predicted, read_gold(gold, encoding, knowledge), language, str(predictions), str(gold)).figures


def score(
    predictions: Iterable[Mapping[str, Any]],
    gold: Iterable[Mapping[str, Any] | LabelledSample],
    language: str | None = None,
    knowledge: CatalogueSource | None = None,
) -> dict[str, float]:
    """`language` is "en" or "zh"; by default, that of the true replies."""
    predicted = [check(Prediction, value, f"prediction {at}") for at, value in enumerate(predictions)]
    gold = list(gold)
    if gold and Case.describes(gold[0]):
        return measure_cases(predicted, [check(Case, value, f"sample {at}") for at, value in enumerate(gold)]).figures
    samples = [check(LabelledSample, value, f"sample {at}") for at, value in enumerate(gold)]
    return measure(predicted, _grounded(samples, knowledge), language).figures


def _grounded(
    samples: Iterable[LabelledSample], knowledge: CatalogueSource | None, encoding: str = "utf-8"
) -> list[LabelledSample]:
    return list(samples if knowledge is None else map(Catalogue.of(knowledge, encoding).ground, samples))


def measure(
    predictions: list[Prediction],
    gold: list[LabelledSample],
    language: str | None = None,
    source: str = "predictions",
    gold_source: str = "gold",
) -> Scored:
    _require_pairs(predictions, gold, source, gold_source)
    _require_order(predictions, gold, source, gold_source)
    fields, dialogues = predictions[0].fields(), dialogues_of(gold)
    terms, distinct = _plan_terms(predictions, gold, dialogues, fields), {}
    if "response" in fields and any(sample.response is not None for sample in gold):
        replies, true = [prediction.response or "" for prediction in predictions], _true_replies(gold, gold_source)
        language = language or ("zh" if is_mostly_han(" ".join(true)) else "en")
        terms |= _reply_terms(replies, true, gold, dialogues, language)
        distinct = _compute(Distinct, predictions=replies, language=language)
    if not terms:
        raise InputError(f"{source}: nothing to score; expected action, topic, plan, or a response in both files")
    return Scored(figures(terms) | distinct, terms, dialogues)


def measure_cases(
    predictions: list[Prediction], cases: list[Case], source: str = "predictions", gold_source: str = "gold"
) -> Scored:
    _require_pairs(predictions, cases, source, gold_source)
    if not (terms := case_terms((each.model_dump(include=each.fields()) for each in predictions), cases)):
        raise InputError(
            f"{source}: nothing to score; {gold_source} needs reaction or target_declined for its reaction, "
            "target for its fits, or response for its asked_facts"
        )
    return Scored(figures(terms), terms, [case.id or f"case {at}" for at, case in enumerate(cases)])


def _require_pairs(
    predictions: list[Prediction], gold: Sequence[LabelledSample | Case], source: str, gold_source: str
) -> None:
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


def _require_order(predictions: list[Prediction], gold: list[LabelledSample], source: str, gold_source: str) -> None:
    """Without ids, the targets that the plans end at still show when the same turns stand in another order."""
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
    return [Step(step.action, step.topic).written for step in steps]


def _plan_terms(
    predictions: list[Prediction], gold: list[LabelledSample], dialogues: list[str], fields: set[str]
) -> dict[str, Terms]:
    terms: dict[str, Terms] = {}
    for part in sorted(fields & {"action", "topic"}):
        planned = [getattr(prediction, part) or NO_TOPIC for prediction in predictions]
        true = [getattr(sample.step, part) or NO_TOPIC for sample in gold]
        terms |= {f"{part}_{name}": own for name, own in step_terms(planned, true, dialogues).items()}
    if "plan" in fields:
        plans = [_written(prediction.plan or []) for prediction in predictions]
        # Past the target a plan may hold this turn's step alone; the true path then goes on to the target.
        whole = [
            plan + _written([sample.target_step]) if sample.is_past_target and len(plan) == 1 else plan
            for plan, sample in zip(plans, gold, strict=True)
        ]
        terms |= path_terms(whole, [_written(sample.path) for sample in gold])
    if "target_reached" in fields:
        terms["target_reached_accuracy"] = share(
            prediction.target_reached == (plan.reached_earlier or sample.step.matches(sample.target_step))
            for prediction, plan, sample in zip(predictions, gold_plans(gold), gold, strict=True)
        )
    return terms


def _before_topic(gold: Sequence[LabelledSample], dialogues: list[str]) -> list[bool]:
    """Whether the first step with the target's topic is still to come."""
    flags: list[bool] = []
    for at, sample in enumerate(gold):
        is_due = name_key(sample.step.topic or "") == name_key(sample.target_topic) or sample.is_past_target
        flags.append(not is_due and (at == 0 or dialogues[at] != dialogues[at - 1] or flags[-1]))
    return flags


def _reply_terms(
    replies: list[str], true: list[str], gold: list[LabelledSample], dialogues: list[str], language: str
) -> dict[str, Terms]:
    entries = [list({entry for triple in sample.knowledge for entry in triple[::2]}) for sample in gold]
    topics, at_target = [s.target_topic for s in gold], [s.step.matches(s.target_step) for s in gold]
    return {
        **overlap_terms(replies, true, language),
        **knowledge_terms(replies, true, entries, language),
        **goal_terms(replies, true, topics, at_target, _before_topic(gold, dialogues)),
    }


def perplexity(bot: TargetDialoguePipeline, gold: Sequence[LabelledSample], source: str = "gold") -> dict[str, float]:
    """Of the true replies, given the true plans."""
    replies, plans = _true_replies(gold, source), gold_plans(gold)
    parts = (slice(start, start + PERPLEXITY_BATCH) for start in range(0, len(gold), PERPLEXITY_BATCH))
    pairs = [pair for part in parts for pair in bot.reply_losses(gold[part], plans[part], replies[part])]
    return _compute(Perplexity, losses=[loss for loss, _ in pairs], lengths=[length for _, length in pairs])
