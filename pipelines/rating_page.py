"""The page of `trip rate`. Nothing sent to it names a system, or a dialogue's target before its chats have ended."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from threading import Lock
from typing import Annotated, Any

import fastapi
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel

from modeling_trip.data.samples import Sample, Text
from modeling_trip.data.text import fold, name_key
from modeling_trip.errors import InputError, describe
from modeling_trip.evaluation.rating import QUESTIONS, SCORES, Chats, Level, Rating, Ratings, Transcript
from modeling_trip.evaluation.simulation import MOST_TURNS
from modeling_trip.knowledge.turn import Turn
from modeling_trip.pipeline import TargetDialoguePipeline

from .assets import add_documents
from .conversation import Conversation
from .guards import Guard, error_response, is_key

Rater = Annotated[str, fastapi.Query(max_length=100, pattern=r"\S")]
View = dict[str, Any]


class Sent(BaseModel):
    """What a rater sends: a message, the end of a chat, or scores."""

    token: str
    said: Text = ""
    end: bool = False
    scores: list[dict[str, int]] = []  # in the order shown


class OutOfDate(InputError):
    """A page that was sent twice, or that another tab has overtaken."""


class RatingPage:
    def __init__(self, ratings: Ratings, bots: Mapping[str, TargetDialoguePipeline]) -> None:
        self.ratings, self.study, self.bots = ratings, ratings.study, bots
        self._raters: dict[str, Lock] = defaultdict(Lock)  # so that one who waits for a bot holds up no other
        self._speaking = Lock()

    def show(self, rater: str, level: Level) -> View:
        with self._raters[rater]:
            if not (left := self.ratings.left(rater, level)):
                return {"stage": "done"}
            view = self._turn(rater, left[0]) if level == "turn" else self._dialogue(rater, left[0])
            token = self._token(rater, level, left[0])
            return view | {"token": token, "left": len(left), "questions": QUESTIONS[level], "scale": SCORES}

    def take(self, rater: str, level: Level, sent: Sent) -> None:
        with self._raters[rater]:
            item = next(iter(self.ratings.left(rater, level)), None)
            if item is None or not is_key(sent.token, self._token(rater, level, item)):
                raise OutOfDate("That page was out of date, so nothing more was saved. Here is your current one.")
            systems = self._systems(rater, level, item)
            chats = self._chats(rater, item) if level == "dialogue" else None
            if chats and chats.ended < len(systems):
                return self._talk(chats, systems[chats.ended], sent)
            if len(sent.scores) != len(systems) or not all(_is_whole(each, level) for each in sent.scores):
                raise InputError("Give every question a score of 0, 1 or 2.")
            scores, said = dict(zip(systems, sent.scores, strict=True)), chats.conversations if chats else None
            return self.ratings.add(Rating(rater=rater, level=level, item=item, scores=scores, conversations=said))

    def _token(self, rater: str, level: Level, item: int) -> str:
        """It changes with each thing that is saved, and not with a restart."""
        stage = self._chats(rater, item).model_dump_json() if level == "dialogue" else None
        return hashlib.sha256(repr((self.study.secret, rater, level, item, stage)).encode()).hexdigest()

    def _systems(self, rater: str, level: Level, item: int) -> list[str]:
        return self.study.order(rater, list(self.study.systems), f"{level} {item}")

    def _chats(self, rater: str, item: int) -> Chats:
        if (rater, item) not in self.ratings.chats:
            bots_open = not self.study.dialogues[item].conversation
            said = {system: self._answered(item, system, [], None) if bots_open else [] for system in self.bots}
            self.ratings.keep(Chats(rater=rater, item=item, conversations=said))
        return self.ratings.chats[rater, item]

    def _talk(self, chats: Chats, system: str, sent: Sent) -> None:
        chats = chats.model_copy(deep=True)
        messages = chats.conversations[system]
        if sent.end and _count(messages, "user"):
            chats.ended += 1
        elif sent.end or not sent.said:
            raise InputError("Write a message first.")
        elif _count(messages, "assistant") >= MOST_TURNS:
            raise InputError("That was the last turn, so end this chat.")
        else:
            chats.conversations[system] = self._answered(chats.item, system, messages, sent.said)
        self.ratings.keep(chats)

    def _answered(self, item: int, system: str, messages: Transcript, said: str | None) -> Transcript:
        start = self.study.dialogues[item]
        conversation = Conversation(self.bots[system], start.target, start.knowledge, start.user_profile)
        conversation.messages += messages
        with self._speaking:
            conversation.reply(said)
        return conversation.messages

    def _turn(self, rater: str, item: int) -> View:
        sample, replies = self.study.turns[item].sample, self.study.turns[item].replies
        systems = self._systems(rater, "turn", item)
        return {
            "stage": "replies",
            "profile": sample.user_profile,
            "knowledge": sorted(sample.knowledge),
            "conversation": _spoken([message.model_dump() for message in sample.conversation]),
            "rated": [[{"role": "assistant", "content": replies[system]}] for system in systems],
        }

    def _dialogue(self, rater: str, item: int) -> View:
        start, chats = self.study.dialogues[item], self._chats(rater, item)
        said = [_spoken(chats.conversations[system]) for system in self._systems(rater, "dialogue", item)]
        if chats.ended == len(said):
            return {"stage": "chats", "profile": start.user_profile, "target": start.target, "rated": said}
        return {
            "stage": "chat",
            "profile": profile_without_target(start),
            "conversation": said[chats.ended],
            "chat": [chats.ended + 1, len(said)],
            "turns": [_count(said[chats.ended], "assistant"), MOST_TURNS],
        }


def profile_without_target(start: Sample) -> dict[str, list[str]]:
    """A corpus may list the target among what the user has accepted."""
    turn = Turn.of(start)

    def is_safe(text: str) -> bool:
        return fold(start.target_topic) not in fold(text) and not turn.names_target(text)

    kept = {key: list(filter(is_safe, values)) for key, values in start.user_profile.items() if is_safe(key)}
    return {key: values for key, values in kept.items() if values}


def _spoken(messages: Transcript) -> Transcript:
    """Without their steps, which would give the target away."""
    return [{"role": message["role"], "content": message["content"]} for message in messages]


def _count(messages: Transcript, role: str) -> int:
    return sum(message["role"] == role for message in messages)


def _is_whole(scores: dict[str, int], level: Level) -> bool:
    return scores.keys() == QUESTIONS[level].keys() and all(score in SCORES for score in scores.values())


def create_app(page: RatingPage) -> fastapi.FastAPI:
    app = fastapi.FastAPI(openapi_url=None)
    app.add_middleware(Guard, key=None)
    add_documents(app, {"/": "welcome.html", "/rate": "rating.html"})
    for kind in (InputError, OSError, RequestValidationError):
        app.add_exception_handler(kind, lambda _, error: _explained(error))

    @app.get("/health")
    def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/due")
    def show(rater: Rater, level: Level) -> View:
        return page.show(name_key(rater), level)

    @app.post("/due")
    def take(rater: Rater, level: Level, sent: Sent) -> View:
        page.take(name_key(rater), level, sent)
        return show(rater, level)

    return app


def _explained(error: Exception) -> fastapi.Response:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        return error_response(422, describe(fault | {"loc": fault["loc"][1:]}, Sent))
    if isinstance(error, OSError):
        return error_response(507, f"That could not be saved ({error.strerror}). Tell the organiser, and try again.")
    return error_response(409 if isinstance(error, OutOfDate) else 422, str(error))
