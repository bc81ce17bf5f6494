"""`trip serve` in front of a mock chat server on loopback, which hangs or fails on a tenth of its requests.

python benchmarks/faults.py [--model starter] [--clients 32] [--seconds 60]

Every message has a number of its own, which the mock repeats, so a right answer can be told from another client's.
Last, it times small requests while a request of 10 MB is being answered.
"""

import argparse
import json
import random
import re
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

from load import serving

CATALOGUE = Path(__file__).parents[1] / "examples" / "garden" / "plants.csv"
REPLY_SECONDS, TIMEOUT_SECONDS = 2, 10
WORDS = ["a", "plant", "for", "my", "dark", "sunny", "office", "kitchen", "small", "cat", "water", "gift", "please"]
numbers = count(1)


class Upstream(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        number, fate = re.findall(r"order (\d+) (\w+)", body["messages"][-1]["content"])[-1]
        if fate == "hangs":
            self.rfile.read()  # until the server gives up
            return
        time.sleep(REPLY_SECONDS * (fate == "waits"))
        self.send_response(500 if fate == "fails" else 200)
        self.end_headers()
        choices = [{"delta": {"content": f"{word} "}} for word in f"Thank you for order {number}.".split()]
        for choice in [*choices, {"delta": {}, "finish_reason": "stop"}]:
            self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def upstream():
    with ThreadingHTTPServer(("127.0.0.1", 0), Upstream) as server:
        server.socket.listen(256)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def words(rng, length):
    return " ".join(rng.choices(WORDS, k=length))


def ask(client, fate, number):
    """The fate, the seconds, and whether the answer was the one that this request should get."""
    said = f"I want {words(random.Random(number), 8)}, order {number} {fate}"
    start = time.monotonic()
    answer = client.post("/v1/turn", json={"conversation": [said], "max_tokens": 40 + number % 50})
    is_right = answer.json().get("response") == f"Thank you for order {number}."
    return fate, time.monotonic() - start, answer.status_code == 502 if fate in ("hangs", "fails") else is_right


def load(client, server, clients, seconds, faults):
    end, memory = time.monotonic() + seconds, []

    def keep_asking(at):
        time.sleep(at * REPLY_SECONDS / clients)
        answers = []
        while time.monotonic() < end:
            number = next(numbers)
            answers.append(ask(client, faults.get(number % 20, "waits"), number))
        return answers

    with ThreadPoolExecutor(clients) as pool:
        asking = pool.map(keep_asking, range(clients))
        for _ in range(4):
            time.sleep(seconds / 4)
            memory.append(server.memory_info().rss >> 20)
        return [answer for own in asking for answer in own], memory


def beside(client, large, seconds):
    """Small requests, which the mock answers at once, while `large` is under way."""
    with closing(HTTPConnection(client.base_url.host, client.base_url.port)) as connection:
        if large:
            connection.request("POST", "/v1/turn", json.dumps(large), {"Content-Type": "application/json"})
        end, answers = time.monotonic() + seconds, []
        while time.monotonic() < end:
            answers.append(ask(client, "now", next(numbers)))
        return answers


def report(name, answers, memory=()):
    times = [seconds for fate, seconds, _ in answers if fate not in ("hangs", "fails")]
    counts = f"{len(answers)} | {len(answers) - len(times)} | {sum(not is_right for *_, is_right in answers)}"
    spread = f"{statistics.median(times):.2f} | {max(times):.2f}"
    print(f"| {name} | {counts} | {spread} | {', '.join(map(str, memory))} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="starter")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=float, default=60)
    given, rng = parser.parse_args(), random.Random(0)
    last = "Hello, order 0 now"
    triples = [[f"Item {at}", "Use", words(rng, 3)] for at in range(215_000)]
    large = {
        "nothing": None,
        "10 MB of triples": {"conversation": [last], "knowledge": triples},
        "10 MB of messages": {"conversation": [*(words(rng, 3600) for _ in range(510)), last]},
    }
    assert all(9e6 < len(json.dumps(each)) < 1e7 for each in large.values() if each)
    flags = ["--knowledge", CATALOGUE, "--no-page", "--no-guarantee", f"--timeout={TIMEOUT_SECONDS}", "--retries=0"]
    with upstream() as url, serving(given.model, "--generator", url, *flags) as (client, server):
        ask(client, "now", 0)
        print("| Load | Requests | Faults | Wrong | Median s | Longest s | MiB at each quarter |\n|---|" + "--:|" * 6)
        report("no faults", *load(client, server, given.clients, given.seconds / 3, {}))
        report("a tenth faulty", *load(client, server, given.clients, given.seconds, {0: "hangs", 10: "fails"}))
        for name, request in large.items():
            report(f"one client, beside {name}", beside(client, request, 8 if request else 2))


if __name__ == "__main__":
    main()
