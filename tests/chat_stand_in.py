"""An OpenAI-compatible server on loopback that follows a script."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from select import select


class Scripted(BaseHTTPRequestHandler):
    """Answers each request with the script's next entry, or with what that gives for the request's body.

    An entry is a reply, a list of deltas and chunks, a status, a status with a body, or a way to fail.
    """

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.headers, body))
        self.server.paths.append(self.path)
        entry = self.server.script.pop(0)
        entry = entry(body) if callable(entry) else entry
        entry = (entry, {"error": f"refused {self.headers['Authorization']}"}) if isinstance(entry, int) else entry
        self.send_response(entry[0] if isinstance(entry, tuple) else 200)
        self.send_header("Content-Type", "application/json" if isinstance(entry, tuple) else "text/event-stream")
        self.end_headers()
        with suppress(ConnectionError):
            self.answer(entry)

    def answer(self, entry):
        if isinstance(entry, tuple):
            self.wfile.write(json.dumps(entry[1]).encode())
        elif entry in ("STALL", "KEEP ALIVE"):
            while not select([self.connection], [], [], 0.05)[0]:  # until the client hangs up
                self.wfile.write(b": ping\n\n" * (entry == "KEEP ALIVE"))
            self.server.hung_up.set()
        elif entry == "GARBLE":
            self.wfile.write(b'data: {"choi\n\n')
        elif isinstance(entry, list):
            for each in entry:
                self.send(each if "choices" in each else {"choices": [{"delta": each}]})
        else:
            ending = [] if entry == "CUT" else [finish("length" if entry.endswith("and") else "stop")]
            self.answer([{"content": f" {word}"} for word in entry.split()] + ending)

    def send(self, chunk):
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

    def log_message(self, *arguments):
        pass


def finish(reason="stop"):
    return {"choices": [{"delta": {}, "finish_reason": reason}]}


@contextmanager
def chat_server(*script):
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.socket.listen(128)
        server.script, server.requests, server.paths, server.hung_up = list(script), [], [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
