"""Compare ways of replying, in quality and time, on the first dialogues of a split.

python benchmarks/replies.py SPLIT.jsonl.gz BOT --turns 300 '{}' '{"guarantee": false}'
"""

import argparse
import json
import time
from itertools import islice
from pathlib import Path

from modeling_trip.data.files import read_records
from modeling_trip.data.labels import LabelledSample
from modeling_trip.evaluation import score
from modeling_trip.pipeline import load_pipeline

METRICS = ["word_f1", "bleu_2", "knowledge_f1", "knowledge_f1_released", "goal_success", "early_mention"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", type=Path)
    parser.add_argument("model")
    parser.add_argument("options", nargs="+", type=json.loads, help="pipeline options as JSON, one row each")
    parser.add_argument("--turns", type=int)
    parser.add_argument("--save", type=Path, help="a folder for each row's results")
    given = parser.parse_args()
    samples = list(islice(read_records(given.split, LabelledSample), given.turns))
    bot = load_pipeline(given.model)
    plans = bot.processor.batch_decode(bot.model.generate(**bot.processor(samples).to(bot.device)))

    print(
        f"| Options | {' | '.join(METRICS)} | topic missing | words | ms a turn |\n|---|{'--:|' * (len(METRICS) + 3)}"
    )
    for number, options in enumerate(given.options):
        start = time.perf_counter()
        results = bot(samples, plans=plans, batch_size=256, **options)
        milliseconds = 1000 * (time.perf_counter() - start) / len(samples)
        scores = score(results, samples)
        missing = sum(result["topic_missing"] for result in results)
        words = sum(len(result["response"].split()) for result in results) / len(samples)
        figures = " | ".join(f"{scores[name]:.{3 if name == 'bleu_2' else 1}f}" for name in METRICS)
        print(f"| {json.dumps(options)} | {figures} | {missing} | {words:.1f} | {milliseconds:.0f} |", flush=True)
        if given.save:
            given.save.mkdir(parents=True, exist_ok=True)
            (given.save / f"{number}.jsonl").write_text("".join(json.dumps(result) + "\n" for result in results))


if __name__ == "__main__":
    main()
