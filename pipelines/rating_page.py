"""The page of `trip rate`. Nothing in it names a system, or a dialogue's target before its chats have ended."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import islice
from threading import Lock
from typing import Annotated, Any
from urllib.parse import parse_qsl, urlencode

import fastapi
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from modeling_trip.data.samples import MAX_CHARACTERS, Sample
from modeling_trip.data.text import name_key
from modeling_trip.errors import InputError, ServerError
from modeling_trip.evaluation.rating import QUESTIONS, SCORES, Level, Rating, Ratings
from modeling_trip.evaluation.simulation import MOST_TURNS
from modeling_trip.pipeline import TargetDialoguePipeline

from .bubbles import bubbles
from .conversation import Conversation
from .guards import Guard, is_key

Rater = Annotated[str, fastapi.Query(max_length=100, pattern=r"\S")]
STYLE = """
body {font: 16px/1.5 system-ui, sans-serif; max-width: 50rem; margin: 2rem auto; padding: 0 1rem; color: #0f172a}
.said {max-width: 85%; width: fit-content; margin: 6px 0; padding: 8px 12px; border-radius: 12px; background: #f1f5f9}
.user {margin-left: auto; background: #ffedd5} .fault {background: #fee2e2}
section, details {border: 1px solid #cbd5e1; border-radius: 8px; margin: 12px 0; padding: 8px 16px}
fieldset {border: 0; padding: 4px 0} label {margin-right: 1.5rem} input, button {font: inherit; padding: 4px 10px}
input[name=said] {width: 70%}
"""
WELCOME = """<h1>Rate some dialogue systems</h1>
<p>Scores are 0 (poor), 1 (fair) or 2 (good). Each page is saved when you send it. Give the same name to go on later.
<form action="rate">
<p><label>Your name <input name="rater" required maxlength="100" pattern=".*\\S.*" autofocus></label>
<p><button name="level" value="turn">Rate replies</button> <button name="level" value="dialogue">Chat and rate</button>
</form>"""


@dataclass
class Chats:
    """A rater's chats on one target, one with each system. The target is shown only after the last."""

    item: int
    conversations: dict[str, Conversation]
    ended: int = 0

    @property
    def current(self) -> Conversation | None:
        return next(islice(self.conversations.values(), self.ended, None), None)


class RatingPage:
    def __init__(self, ratings: Ratings, bots: Mapping[str, TargetDialoguePipeline]) -> None:
        self.ratings, self.study, self.bots = ratings, ratings.study, bots
        self.chats: dict[str, Chats] = {}
        self.lock = Lock()

    def show(self, rater: str, level: Level, fault: str = "") -> str:
        if not (left := self.ratings.left(rater, level)):
            return '<h1>Thank you</h1><p>Nothing of this kind is left. <a href=".">Back to the start</a>'
        body = self._turn(rater, left[0]) if level == "turn" else self._dialogue(self._chats(rater, left[0]))
        token = f'<input type="hidden" name="page" value="{self._token(rater, level, left[0])}">'
        note = bubbles([("fault", fault)] if fault else [])
        return f'<p><a href=".">{escape(rater)}</a> · {len(left)} left{note}<form method="post">{token}{body}</form>'

    def take(self, rater: str, level: Level, form: Mapping[str, str]) -> None:
        """A form that is sent twice, or from another site, does not have the token of the page that is due."""
        item = next(iter(self.ratings.left(rater, level)), None)
        if item is None or not is_key(form.get("page", ""), self._token(rater, level, item)):
            raise InputError("That page was out of date, so nothing more was saved. Here is your current one.")
        chats = self._chats(rater, item) if level == "dialogue" else None
        if chats and chats.current:
            chats.ended += _talk(chats.current, form)
            return
        scores = {
            system: {question: _score(form.get(f"{question}-{place}")) for question in QUESTIONS[level]}
            for place, system in enumerate(self._systems(rater, level, item))
        }
        said = {system: each.messages for system, each in chats.conversations.items()} if chats else None
        self.ratings.add(Rating(rater=rater, level=level, item=item, scores=scores, conversations=said))

    def _token(self, rater: str, level: Level, item: int) -> str:
        chats = self.chats.get(rater) if level == "dialogue" else None
        stage = chats and (chats.item, chats.ended, [each.messages for each in chats.conversations.values()])
        return hashlib.sha256(repr((self.study.secret, rater, level, item, stage)).encode()).hexdigest()

    def _systems(self, rater: str, level: Level, item: int) -> list[str]:
        return self.study.order(rater, list(self.study.systems), f"{level} {item}")

    def _chats(self, rater: str, item: int) -> Chats:
        if rater not in self.chats or self.chats[rater].item != item:
            start = self.study.dialogues[item]
            conversations = {
                system: Conversation(self.bots[system], start.target, start.knowledge, start.user_profile)
                for system in self._systems(rater, "dialogue", item)
            }
            for conversation in () if start.conversation else conversations.values():
                conversation.reply()
            self.chats[rater] = Chats(item, conversations)
        return self.chats[rater]

    def _turn(self, rater: str, item: int) -> str:
        sample, replies = self.study.turns[item].sample, self.study.turns[item].replies
        asked = (
            f"<section><h2>Reply {place + 1}</h2>{bubbles([('assistant', replies[system])])}"
            f"{_questions('turn', place)}</section>"
            for place, system in enumerate(self._systems(rater, "turn", item))
        )
        said = bubbles((message.role, message.content) for message in sample.conversation)
        return (
            f"<h1>Rate each next reply</h1>{_profile(sample)}{_knowledge(sample)}"
            f"{said or '<p>The bot speaks first.'}{''.join(asked)}<button>Save</button>"
        )

    def _dialogue(self, chats: Chats) -> str:
        start = self.study.dialogues[chats.item]
        if chats.current:
            return (
                f"<h1>Chat {chats.ended + 1} of {len(chats.conversations)}</h1>"
                f"<p>Be this user, for up to {MOST_TURNS} turns.{_profile(start)}{_transcript(chats.current)}"
                f'<p><input name="said" aria-label="Your message" maxlength="{MAX_CHARACTERS}" autocomplete="off" '
                'autofocus> <button>Send</button> <button name="end" value="yes">End this chat</button>'
            )
        asked = (
            f"<section><h2>Chat {place + 1}</h2>{_transcript(each)}{_questions('dialogue', place)}</section>"
            for place, each in enumerate(chats.conversations.values())
        )
        target = "<h1>The target was: {}, {}</h1>".format(*map(escape, start.target))
        return f"{target}{_profile(start)}{''.join(asked)}<button>Save</button>"


def _talk(conversation: Conversation, form: Mapping[str, str]) -> bool:
    """Whether the chat has now ended."""
    if "end" not in form and (said := form.get("said", "").strip()):
        conversation.reply(said)
    roles = [message["role"] for message in conversation.messages]
    return roles.count("assistant") >= MOST_TURNS or ("end" in form and "user" in roles)


def create_app(page: RatingPage) -> fastapi.FastAPI:
    app = fastapi.FastAPI(openapi_url=None)
    app.add_middleware(Guard, key=None)

    @app.get("/")
    def welcome() -> Response:
        return _document(WELCOME)

    @app.get("/health")
    def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/rate")
    def show(rater: Rater, level: Level) -> Response:
        with page.lock:
            return _document(page.show(name_key(rater), level))

    @app.post("/rate")
    async def take(rater: Rater, level: Level, request: fastapi.Request) -> Any:
        form, rater = dict(parse_qsl((await request.body()).decode(errors="replace"))), name_key(rater)

        def work() -> Response:
            with page.lock:
                try:
                    page.take(rater, level, form)
                except (InputError, ServerError) as error:
                    return _document(page.show(rater, level, str(error)), 422)
            return RedirectResponse(f"rate?{urlencode({'rater': rater, 'level': level})}", 303)

        return await run_in_threadpool(work)

    return app


def _document(body: str, status: int = 200) -> Response:
    head = '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Rating</title>'
    headers = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"}
    return HTMLResponse(f"{head}<style>{STYLE}</style>{body}", status, headers)


def _score(given: str | None) -> int:
    if given is None or given not in map(str, SCORES):
        raise InputError("Give every question a score of 0, 1 or 2.")
    return int(given)


def _transcript(conversation: Conversation) -> str:
    return bubbles((each["role"] or "", each["content"] or "") for each in conversation.messages)


def _questions(level: Level, place: int) -> str:
    return "".join(
        f"<fieldset><legend><b>{name.replace('_', ' ').capitalize()}.</b> {question}</legend>"
        + "".join(f'<label><input type="radio" name="{name}-{place}" value="{n}" required> {n}</label>' for n in SCORES)
        + "</fieldset>"
        for name, question in QUESTIONS[level].items()
    )


def _listed(title: str, lines: Sequence[str], is_open: bool) -> str:
    items = "".join(f"<li>{escape(line)}" for line in lines) or "<li>None is given."
    return f"<details{' open' * is_open}><summary>{title}</summary><ul>{items}</ul></details>"


def _profile(sample: Sample) -> str:
    return _listed("The user's profile", [f"{key}: {', '.join(own)}" for key, own in sample.user_profile.items()], True)


def _knowledge(sample: Sample) -> str:
    return _listed("The knowledge", [" · ".join(triple) for triple in sorted(sample.knowledge)], False)
