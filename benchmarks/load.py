"""Load on `trip serve`: one client, and then many. Each answer is checked against its own request's target.

python benchmarks/load.py SPLIT.jsonl.gz BOT [--clients 32] [--seconds 60]
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import httpx
import psutil
from speed import first_turns


def load(client, server, turns, clients, seconds):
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
        running, memory = pool.map(ask_until_the_end, range(clients)), []
        for _ in range(4):
            time.sleep(seconds / 4)
            memory.append(f"{server.memory_info().rss / 2**30:.2f}")
        total = sum(running, Counter())
    rate = total["own"] / (time.monotonic() - start)
    print(f"| {clients} | {rate:.1f} | {total['own']} | {total['busy']} | {total['other']} | {', '.join(memory)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", type=Path)
    parser.add_argument("model")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--port", default="8765")
    given = parser.parse_args()
    turns = cycle(first_turns(given.split, None))
    command = [sys.executable, "-m", "modeling_trip.cli", "serve", "--model", given.model, "--port", given.port]
    command.append("--no-heed-refusals")  # or a plan could rightly end elsewhere
    with subprocess.Popen(command) as process, httpx.Client(base_url=f"http://127.0.0.1:{given.port}") as client:
        try:
            client.timeout = 120
            while process.poll() is None:
                with suppress(httpx.ConnectError):
                    client.get("/health")
                    break
                time.sleep(0.5)
            print("| Clients | Turns a second | Own answer | Busy | Other | GiB at each quarter |\n|" + "--:|" * 6)
            for clients, seconds in ((1, given.seconds / 4), (given.clients, given.seconds)):
                load(client, psutil.Process(process.pid), turns, clients, seconds)
        finally:
            process.terminate()


if __name__ == "__main__":
    main()
