"""Steps for a chat that has no labels, from the names in each reply and from what the listener heard before it."""

from collections.abc import Sequence

from modeling_trip.data.samples import Step
from modeling_trip.data.text import name_key
from modeling_trip.knowledge.turn import Turn
from modeling_trip.listening.following import is_item
from modeling_trip.listening.heard import Heard
from modeling_trip.listening.listener import Listener
from modeling_trip.planner.actions import ANSWER, CHAT, EXPLORE, GREET, HAND_OVER, PART, SMALL_TALK, WISH_WELL


def derive_steps(chat: Turn, listener: Listener) -> tuple[list[Step], Step | None]:
    """One for each of the system's messages, and the target: the item that was accepted, or else offered last."""
    said, places = chat.conversation, [at for at, each in enumerate(chat.conversation) if each.role == "assistant"]
    *before, at_the_end = listener.hear([chat.until(at) for at in (*places, len(said))])
    taken = [item for item, verdict in at_the_end.verdicts.items() if verdict == "accepts"]
    steps = [
        _step(chat.until(at + 1), heard, taken, is_last=at == places[-1])
        for at, heard in zip(places, before, strict=True)
    ]
    offers = [step for step in steps if step.action == chat.target_step.action]
    accepted = [step for step in offers if step.key()[1] in taken]
    return steps, next(reversed(accepted or offers), None)


def _step(turn: Turn, heard: Heard, taken: Sequence[str], is_last: bool) -> Step:
    """Of the turn's last message. Of several items that it offers, one that is `taken` later comes first."""
    reply = turn.conversation[-1].content
    named = [entity for entity in turn.matcher.occurring_in(reply) if not turn.is_only_a_fact(entity)]
    items = [each.entity for each in turn.matcher.mentions(reply) if is_item(turn, each.entity)]
    is_question = heard.asks and not heard.requests
    new_items = [item for item in items if item not in heard.offered and not (is_question and item in heard.named)]

    def on(action: str, topics: Sequence[str | None] = ()) -> Step:
        topic = next(filter(None, topics), None)
        return Step(
            action, turn.target_topic if topic == name_key(turn.target_topic) else topic and turn.spelling(topic)
        )

    if heard.handoff:
        return on(HAND_OVER)
    if new_items:
        return on(turn.target_step.action, sorted(new_items, key=lambda item: item not in taken))
    if is_question:
        return on(ANSWER, [*items, *heard.named, heard.in_hand])
    if heard.reaction == "accepts":
        return on(WISH_WELL, [heard.in_hand])
    if named:
        return on(CHAT, [*items, *named])
    if len(turn.replies) == 1 and not heard.requests:
        return on(GREET)
    return on(EXPLORE if reply.endswith(("?", "？")) else PART if is_last else SMALL_TALK)
