"""Load on `trip serve`: one client, and then many. Each answer is checked against its own request's target.

python benchmarks/load.py SPLIT.jsonl.gz BOT [--clients 32] [--seconds 60]
"""

import argparse
import socket
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

import httpx
import psutil
from timing import TRIP, first_turns


@contextmanager
def serving(model, *flags, release=None):
    """`release` is a folder with another version of the package."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    trip = ["-m", "modeling_trip.cli"] if release else TRIP  # with -m, the working directory comes first
    command = [sys.executable, *trip, "serve", "--model", model, f"--port={port}", *flags]
    command += [] if release else ["--no-access-log"]  # 0.1.0 has no log
    with (
        subprocess.Popen(command, cwd=release) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120) as client,
    ):
        try:
            while process.poll() is None:
                with suppress(httpx.ConnectError):
                    client.get("/health")
                    break
                time.sleep(0.5)
            yield client, psutil.Process(process.pid)
        finally:
            process.terminate()


def turns_a_second(client, turns, clients, seconds):
    start = time.monotonic()

    def ask_until_the_end(_):
        outcomes = Counter()
        while time.monotonic() - start < seconds:
            answer = client.post("/v1/turn", json=(turn := next(turns)))
            if answer.status_code == 200:
                outcomes["own" if list(answer.json()["plan"][-1].values()) == turn["target"] else "other"] += 1
            else:
                outcomes["busy" if answer.status_code == 503 else "other"] += 1
                time.sleep(1)
        return outcomes

    with ThreadPoolExecutor(clients) as pool:
        total = sum(pool.map(ask_until_the_end, range(clients)), Counter())
    return total["own"] / (time.monotonic() - start), total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", type=Path)
    parser.add_argument("model")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=float, default=60)
    given = parser.parse_args()
    turns = cycle(first_turns(given.split))
    print("| Clients | Turns a second | Own answer | Busy | Other | GiB afterwards |\n|" + "--:|" * 6)
    # If it heeded refusals, a plan could rightly end elsewhere.
    with serving(given.model, "--no-live-rules") as (client, server):
        client.post("/v1/turn", json=next(turns))
        for clients in (1, given.clients, given.clients, given.clients):
            rate, total = turns_a_second(client, turns, clients, given.seconds / 4)
            counts, memory = f"{total['own']} | {total['busy']} | {total['other']}", server.memory_info().rss / 2**30
            print(f"| {clients} | {rate:.1f} | {counts} | {memory:.2f} |", flush=True)


if __name__ == "__main__":
    main()
