"""What people said in Schema-Guided Dialogue and ReDial, by kind, for the users of the starter's dialogues."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .redial import FILM, RedialDialogue
from .sgd import SgdDialogue

LONGEST_LINE, LONGEST_GREETING = 30, 5  # words
SGD_KINDS = {
    frozenset({"REQUEST"}): "ask",
    frozenset({"REQUEST_ALTS"}): "refuse",
    frozenset({"SELECT"}): "accept",
    frozenset({"AFFIRM"}): "agree",
    frozenset({"NEGATE", "THANK_YOU"}): "leave",
    frozenset({"THANK_YOU", "GOODBYE"}): "leave",
    frozenset({"INFORM_INTENT"}): "request",
}


def people_lines(sgd: Iterable[SgdDialogue], redial: Iterable[RedialDialogue]) -> dict[str, list[str]]:
    """As `user_lines` gives them: "{name}" stands for a name that the line brings up."""
    lines = defaultdict(set)
    for kind, text in (*_of_sgd(sgd), *_of_redial(redial)):
        if 0 < len(text.split()) <= LONGEST_LINE and not {"{", "}"} & set(text):
            lines[kind].add(FILM.sub("{name}", text) if kind in ("interest", "ask_about") else text)
    return {kind: sorted(own) for kind, own in lines.items()}


def _of_sgd(dialogues: Iterable[SgdDialogue]) -> Iterator[tuple[str, str]]:
    for dialogue in dialogues:
        for turn in dialogue.turns:
            if turn.speaker == "USER" and (kind := SGD_KINDS.get(frozenset(turn.acts))):
                yield kind, turn.utterance


def _of_redial(dialogues: Iterable[RedialDialogue]) -> Iterator[tuple[str, str]]:
    for dialogue in dialogues:
        said = [turn for turn in dialogue.turns if turn.is_seeker]
        for turn in said[:1]:
            if not turn.films:
                yield "greet" if len(turn.text.split()) <= LONGEST_GREETING else "request", turn.text
        for turn in said:
            form = dialogue.seeker_forms.get(turn.films[0]) if len(turn.films) == 1 else None
            if form and form.liked and not form.suggested:
                yield "ask_about" if turn.text.endswith("?") else "interest", turn.text
