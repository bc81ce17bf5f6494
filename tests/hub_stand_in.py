"""As much of the Hub's HTTP interface as pushing and loading a model use, for one private repository.

The repositories of `FAULTS`, and "team/silent", fail as their names say.
"""

import base64
import hashlib
import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

REPO, TOKEN = "team/bot", "hf_stand_in"
FAULTS = {
    "team/gated": (403, {"X-Error-Code": "GatedRepo"}),
    "team/absent": (404, {"X-Error-Code": "RepoNotFound"}),
    "team/busy": (503, {}),
}


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.commits, self.branches, self.requests = {"0" * 40: {}}, {"main": "0" * 40}, 0

    def files(self, revision="main"):
        return self.commits[self.branches.get(revision, revision)]


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        hub, path = self.server, unquote(urlsplit(self.path).path)
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        hub.requests += 1
        if fault := next((fault for name, fault in FAULTS.items() if name in path), None):
            return self.send({}, *fault)
        if "team/silent" in path:
            return None
        if self.headers.get("authorization") != f"Bearer {TOKEN}":
            return self.send({}, 401, {"X-Error-Code": "RepoNotFound"})
        if path in ("/api/repos/create", "/api/validate-yaml"):
            return self.send({"url": f"{hub.url}/{REPO}"})
        if REPO not in path:
            return self.send({}, 404, {"X-Error-Code": "EntryNotFound"})
        call, revision, name = re.fullmatch(rf"(?:/api/models)?/{REPO}/?([^/]*)/?([^/]*)/?(.*)", path).groups()
        if call == "branch":
            hub.branches.setdefault(revision, hub.branches["main"])
        if (commit := hub.branches.get(revision or "main", revision)) not in hub.commits:
            return self.send({}, 404, {"X-Error-Code": "RevisionNotFound"})
        files, found = hub.commits[commit], {"X-Repo-Commit": commit}
        if call == "preupload":
            modes = {"uploadMode": "regular", "shouldIgnore": False}
            return self.send({"files": [{"path": each["path"], **modes} for each in json.loads(body)["files"]]})
        if call == "commit":
            entries = list(map(json.loads, body.splitlines()))
            added = [entry["value"] for entry in entries if entry["key"] == "file"]
            deleted = [entry["value"]["path"] for entry in entries if entry["key"] == "deletedFile"]
            files = {path: content for path, content in files.items() if path not in deleted}
            hub.branches[revision] = commit = hashlib.sha1(body).hexdigest()
            hub.commits[commit] = files | {each["path"]: base64.b64decode(each["content"]) for each in added}
            return self.send({"commitUrl": f"{hub.url}/{REPO}/commit/{commit}", "commitOid": commit})
        if call == "resolve" and name in files:
            return self.send(files[name], 200, found | {"ETag": hashlib.sha1(files[name]).hexdigest()})
        if call == "tree" and (listed := [each for each in files if each.startswith(name)]):
            return self.send([{"type": "file", "path": each, "size": len(files[each]), "oid": ""} for each in listed])
        if call in ("resolve", "tree"):
            return self.send({}, 404, found | {"X-Error-Code": "EntryNotFound"})
        return self.send({"id": REPO, "sha": commit, "siblings": [{"rfilename": each} for each in files]})

    do_GET = do_HEAD = do_POST = answer

    def send(self, content, status=200, headers=None):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content * (self.command != "HEAD"))

    def log_message(self, *arguments):
        pass
