"""What the benchmarks share."""

import gzip
import json
import os
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

import torch

TRIP = [Path(sys.executable).with_name("trip")]


def first_turns(path, count=None):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in islice(file, count)]


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter() - start


def python(*arguments):
    """A new process's seconds and peak GiB. That counts what this process holds, so call it while that is little."""
    start, command = time.perf_counter(), [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 2**20
