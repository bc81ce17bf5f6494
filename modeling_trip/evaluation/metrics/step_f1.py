from collections.abc import Sequence

import evaluate

from modeling_trip.evaluation.common import TEXT, Terms, describe, figures, share, squeeze


def step_terms(predictions: Sequence[str], references: Sequence[str], dialogues: Sequence[str]) -> dict[str, Terms]:
    planned, gold, owners = list(map(squeeze, predictions)), list(map(squeeze, references)), list(dialogues)

    def within(before: int, after: int) -> Terms:
        return share(
            any(
                gold[near] == label and owners[near] == owners[at]
                for near in range(max(0, at - before), min(len(gold), at + after + 1))
            )
            for at, label in enumerate(planned)
        )

    return {"f1": within(0, 0), "bi_f1": within(1, 1), "bi_f1_released": within(1, 0)}


class StepF1(evaluate.Metric):
    """Micro F1 of each turn's action, or of its topic, ignoring case and white space.

    Bigram F1 also accepts the label of the dialogue's previous or next turn; in the authors' released scorer,
    only the previous one. A dialogue's turns are consecutive, and share a value in `dialogues`.
    """

    def _info(self) -> evaluate.MetricInfo:
        return describe(self, predictions=TEXT, references=TEXT, dialogues=TEXT)

    def _compute(
        self, predictions: Sequence[str], references: Sequence[str], dialogues: Sequence[str]
    ) -> dict[str, float]:
        return figures(step_terms(predictions, references, dialogues))
