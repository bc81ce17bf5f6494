"""Time each kind of work beside stock transformers, and print the ratios.

make benchmark ARGS="DATA BOT --controlled BOT"
"""

import argparse
import multiprocessing
import resource
import sys
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import ratios
import torch
import transformers
from timing import seconds


def measure(work, given):
    transformers.logging.disable_progress_bar()
    with TemporaryDirectory() as scratch, redirect_stdout(sys.stderr):
        given.scratch = Path(scratch)
        rows = list(work(given))
    peak = max(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    for name, ours, stock, aim in rows:
        if ours is None:
            print(f"| {name} |", flush=True)
            continue
        ratio, is_met = (stock / ours, stock / ours >= aim) if aim > 0 else (ours / stock, ours / stock <= -aim)
        figures = f"{1000 * ours:,.1f} | {1000 * stock:,.1f} | {ratio:.2f} × {'as fast' if aim > 0 else 'as long'}"
        print(
            f"| {name} | {figures} | {abs(aim)}: {'met' if is_met else '**missed**'} | {peak / 2**20:.1f} |", flush=True
        )


def hardware(device):
    """With the rate at which memory can be read, which bounds how fast one reply can be written."""
    block = torch.ones(2**27, device=device)
    bandwidth = block.nbytes / min(seconds(block.sum) for _ in range(5)) / 1e9
    name = torch.cpu.get_capabilities().get("cpu_name", "")
    name += f", {torch.backends.cpu.get_cpu_capability()}, {torch.get_num_threads()} threads"
    name += "" if device == "cpu" else f"; {torch.cuda.get_device_name()}"
    print(
        f"{name}; memory reads {bandwidth:.0f} GB/s; torch {torch.__version__}, transformers {transformers.__version__}"
    )
    print("\n| Work | Ours, ms | Stock, ms | Ratio | Aim | Peak GiB of both |\n|---|--:|--:|--:|--:|--:|", flush=True)


def main():
    works = {work.__name__: work for work in ratios.EVERY}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the benchmark's folder of gzipped splits")
    parser.add_argument("model", help="a bot trained on it")
    parser.add_argument("--controlled", help="one trained with recipe `controlled`, for that row")
    parser.add_argument("--chat", default=ratios.CHAT_MODEL)
    parser.add_argument("--bert", default="google-bert/bert-base-uncased")
    parser.add_argument("--split", default="test_ood")
    parser.add_argument("--turns", type=int, help="reply to just this many turns of the split")
    parser.add_argument("--only", nargs="+", choices=works, default=list(works))
    given = parser.parse_args()
    given.device = "cuda" if torch.cuda.device_count() else "cpu"
    # A process for each: its caches are empty, and its peak memory is its own.
    for job, arguments in [(hardware, [given.device]), *((measure, [works[name], given]) for name in given.only)]:
        process = multiprocessing.get_context("fork").Process(target=job, args=arguments)
        process.start()
        process.join()
        if process.exitcode:
            sys.exit(process.exitcode)


if __name__ == "__main__":
    main()
