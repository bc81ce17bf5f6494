import io
import json
import re
import shlex
import sys
from urllib.request import Request, urlopen

from support import ROOT, free_port, running


def test_the_walkthrough_does_what_it_says(trip, monkeypatch):
    monkeypatch.chdir(ROOT)
    port = free_port()
    page = (ROOT / "docs" / "walkthrough.md").read_text().replace("8000", str(port))
    catalogue, chat, serve, curl = (shlex.split(block)[1:] for block in re.findall("```sh\n(.*?)```", page, re.DOTALL))

    reading = json.loads(trip(*catalogue, "--json")[1])
    assert reading["name_column"] == "Title"
    assert "Cost per item" in reading["hidden"]
    assert "Spring Wok" not in reading["items"]

    monkeypatch.setattr(sys, "stdin", io.StringIO(re.search("```text\n(.*?)```", page, re.DOTALL)[1]))
    _, first, second, answer, thanks, _ = trip(*chat)[1].split("You: ")
    assert "Recommend: Ember Cast Iron Skillet" in first
    assert first.count("48.00") == 1
    assert "Recommend: Glide Non-Stick Pan" in second
    assert "Answer the question: Glide Non-Stick Pan" in answer
    assert "Wish the user well: Glide Non-Stick Pan" in thanks

    url, _, header, _, body = curl
    with running(["-m", "modeling_trip.cli", *serve], f"http://127.0.0.1:{port}"):
        result = json.load(urlopen(Request(url, body.encode(), dict([header.split(": ")]))))
    assert (result["topic"], result["handoff"]) == ("Wren Paring Knife", False)
    assert "Wren" in result["response"]
