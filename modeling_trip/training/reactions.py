"""Training a planner's reaction head, which needs no refusals in the planner's own data."""

import random

import torch
from torch.nn import functional

from ..data.splits import Split
from ..dataset_scripts.user_lines import user_lines, varied
from ..knowledge.turn import TurnBuilder
from ..listening.reactions import as_heard
from ..planner.model import TripPlanner
from ..processing import TripPlannerProcessor

SLOTS = {
    "name": ["it", "Amber Works", "jazz", "the blue one", "Northern Lights"],
    "relation": ["price", "rating", "genre", "size", "address", "author"],
    "noun": ["film", "song", "book", "dish", "place", "product", "course", "one"],
}
QUESTIONS = {"ask", "ask_about"}
ANSWERS = ["agree", "accept", "refuse", "ask", "leave"]
PAIRED_SHARE = 0.3
STEPS, BATCH_SIZE, LEARNING_RATE, WEIGHT_DECAY, INPUT_DROPOUT = 400, 512, 5e-3, 0.3, 0.25
PLAIN_REFUSAL = 0.7
UNKNOWN = -1.0
Example = tuple[str, float, float]  # the text, whether it refuses, and whether it asks


def written_examples(count: int, language: str, rng: random.Random) -> list[Example]:
    lines = user_lines(language)
    every = [(kind, line) for kind in sorted(lines.keys() - {"before", "after"}) for line in lines[kind]]
    rng.shuffle(every)
    examples = []
    for at in range(count):
        kind, line = every[at % len(every)]
        kinds = {kind}
        if at >= len(every):
            # Users often say two things at once. A refusal goes with anything but an acceptance.
            other = rng.choice(ANSWERS)
            if rng.random() < PAIRED_SHARE and {kind, other} not in ({"refuse", "accept"}, {"refuse", "agree"}):
                line, kinds = f"{line} {rng.choice(lines[other])}", {kind, other}
            line = varied(line, lines, rng)
        text = line.format(**{slot: rng.choice(values) for slot, values in SLOTS.items()})
        examples.append((text, float("refuse" in kinds), float(bool(kinds & QUESTIONS))))
    return examples


def observed_answers(count: int, train: Split, rng: random.Random) -> list[str]:
    """What users said about the target, after which the system kept to it."""
    builder = TurnBuilder()
    texts = {
        as_heard(builder.turn(sample), sample.conversation[-1])
        for sample, plan in zip(train.samples, train.plans, strict=True)
        if plan.steps[0].key()[1] == plan.steps[-1].key()[1] and sample.conversation
    }
    return rng.sample(sorted(texts), min(count, len(texts)))


def fit_reactions(model: TripPlanner, processor: TripPlannerProcessor, train: Split, count: int, seed: int) -> None:
    """It comes after the planner's training, which may change the encoder that it reads."""
    rng = random.Random(seed)
    languages = ["zh", "en"] if train.language == "zh" else ["en"]
    examples = [each for language in languages for each in written_examples(count // len(languages), language, rng)]
    observed = observed_answers(count, train, rng)
    texts, *columns = zip(*examples, *((text, UNKNOWN, UNKNOWN) for text in observed), strict=True)
    inputs = model.encoder.embed_reactions([processor.text_ids(text) for text in texts]).float()
    labels = torch.tensor(columns, device=inputs.device).T
    optimizer = torch.optim.AdamW(model.reactions.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY)
    torch.manual_seed(seed)
    for step in range(STEPS):
        if step == STEPS // 2:
            # The data's own answers are no refusals, but for plain ones that a pushy system talked over.
            is_plain = model.reactions(inputs[len(examples) :])[:, 0].sigmoid() > PLAIN_REFUSAL
            labels[len(examples) :, 0] = UNKNOWN * is_plain
        rows = torch.randint(len(inputs), (BATCH_SIZE,), device=inputs.device)
        logits = model.reactions(inputs[rows] * (torch.rand_like(inputs[rows]) > INPUT_DROPOUT) / (1 - INPUT_DROPOUT))
        is_known = labels[rows] >= 0
        functional.binary_cross_entropy_with_logits(logits[is_known], labels[rows][is_known]).backward()
        optimizer.step()
        optimizer.zero_grad()
