"""What was heard, as constraints on the search: which steps may come first, and how many there may be.

A rule chooses among the starter's actions where the planner has them. It never rules out an action that a planner
learned from its own data, other than the target's: there it holds only the topic.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

from ..data.samples import Step
from ..data.text import name_key
from ..knowledge.turn import Turn
from ..listening.choice import Choice
from ..listening.heard import DECLINING, Heard
from .actions import (
    ANSWER,
    CHAT,
    EXPLORE,
    GREET,
    HAND_OVER,
    KNOWN_ACTIONS,
    LET_GO,
    PART,
    SMALL_TALK,
    SUGGEST,
    WISH_WELL,
)

PITCHES = 2
PITCHES_WITHOUT_STEPS = 4  # replies in a row that name the target; a chat about it may well take three
MOST_TIMES = {GREET: 1, CHAT: 1, EXPLORE: 2, SMALL_TALK: 2, WISH_WELL: 1, LET_GO: 0}  # of one step
COURTESIES = {"greets": GREET, "leaves": PART, "chats": SMALL_TALK}
Rule = Callable[[Step], bool]


@dataclass(frozen=True)
class Constraints:
    rules: tuple[Rule, ...] = ()  # whether a step may be this turn's; the first that some step meets is kept
    max_steps: int | None = None

    def first_steps(self, actions: Sequence[str], topics: Sequence[str]) -> list[Step]:
        """Those that are allowed. None are listed where all are."""
        steps = [Step(action, topic) for action in actions for topic in (None, *topics)] if self.rules else []
        return next(filter(None, (list(filter(may_open, steps)) for may_open in self.rules)), [])


def steps_left(turn: Turn, max_turns: int | None) -> int | None:
    """With this turn's; the count is from the start of the conversation. None: there is no limit, or it was met."""
    if max_turns is None or any(turn.is_a_target(reply.step) for reply in turn.replies if reply.step):
        return None
    named_at = [at for at, m in enumerate(turn.replies, 1) if not m.step and turn.names_target(m.content)]
    if named_at and named_at[-1] >= max_turns:
        return None
    # A reply that named the target may have carried it out. Then the plan is this turn's step, and the target.
    return max(2 if named_at else 1, max_turns - len(turn.replies))


def times_carried_out(turn: Turn) -> int:
    return sum(reply.step is not None and reply.step.matches(turn.target_step) for reply in turn.replies)


@dataclass
class Situation:
    turn: Turn
    heard: Heard
    choice: Choice
    actions: Collection[str]  # the planner's

    def constraints(self, max_turns: int | None) -> Constraints:
        """A complaint or a refusal comes before the limit on turns, and that before all else."""
        heard, choice = self.heard, self.choice
        if heard.handoff:
            return Constraints((self._no_pitch(),))
        is_open = choice.target is not None and self._target not in heard.verdicts
        limit = steps_left(self.turn, max_turns) if is_open else None
        if limit == 1:
            return Constraints(max_steps=1)
        if courtesy := self._courtesy():
            return Constraints(tuple(filter(None, [courtesy, self._no_repeat()])), limit)
        is_time_to_offer = self._is_time_to_offer()
        if is_time_to_offer and choice.target:
            return Constraints(max_steps=1)
        due = (
            [self._on(choice.alternative, SUGGEST)]
            if is_time_to_offer
            else [*self._answers(), self._after_a_verdict(), self._after_a_sale(), self._narrowing()]
        )
        return Constraints(tuple(filter(None, [*due, self._no_repeat()])), limit)

    @cached_property
    def _is_guide(self) -> bool:
        return ANSWER in self.actions

    @cached_property
    def _target(self) -> str:
        return name_key(self.turn.target_topic)

    @cached_property
    def _turned_down(self) -> set[str]:
        """Other planners have learned what follows a "no" on the way, so for them only the targets count."""
        refused = {entity for entity, verdict in self.heard.verdicts.items() if verdict == "passes" and self._is_guide}
        refused |= {target.key()[1] for target in self.turn.targets if self.heard.declines(target.key()[1])}
        return refused if self.choice.target else refused | {self._target}

    def _is_pitch(self, step: Step) -> bool:
        return step.key()[0] == self.turn.target_step.key()[0]

    def _is_known(self, step: Step) -> bool:
        return self._is_guide and step.action in KNOWN_ACTIONS

    def _is_one_of(self, step: Step, *known: str) -> bool:
        return step.action in known or not (self._is_known(step) or self._is_pitch(step))

    def _on(self, topic: str | None, action: str) -> Rule:
        """That action on that topic. A planner without it offers as it would the target."""
        key, is_offer = name_key(topic or ""), action == SUGGEST
        if is_offer and action not in self.actions:
            return lambda step: step.key()[1] == key and self._is_pitch(step)
        return lambda step: (
            step.key()[1] == key and (step.action == action if is_offer else self._is_one_of(step, action))
        )

    def _no_pitch(self) -> Rule:
        def may_open(step: Step) -> bool:
            if self._is_known(step):
                return step == (HAND_OVER if HAND_OVER in self.actions else ANSWER, None)
            return not self._is_pitch(step) and not self.turn.matcher.is_title(step.key()[1])

        return may_open

    def _courtesy(self) -> Rule | None:
        """A farewell gets one, and so does a greeting after the first. A yes to an item gets its good wishes first."""
        courtesy = self.choice.courtesy
        if not (self._is_guide and courtesy) or (courtesy == "greets" and not self.turn.replies):
            return None
        return (self.heard.reaction == "accepts" and self._after_a_verdict()) or self._on(None, COURTESIES[courtesy])

    def _is_time_to_offer(self) -> bool:
        """When the user has asked for what the item is, or has just turned down another."""
        heard, choice = self.heard, self.choice
        has_turned_down = heard.reaction in DECLINING
        # Where the one target still stands, a planner's own data has taught it when to come to that.
        is_left_to_planner = not self._is_guide and self.turn.targets == (choice.target,)
        is_due_again = self._is_asked_with_wants and heard.requests and choice.is_wanted and not heard.verdicts
        is_due_again &= times_carried_out(self.turn) < PITCHES  # to say that it meets the new want too
        is_for_any = self._is_in_a_shop and not self.turn.targets[0].topic
        is_in_hand = name_key(choice.offer or "") == heard.in_hand
        is_sold = heard.verdicts.get(name_key(choice.offer or "")) == "accepts" and heard.in_hand in heard.offered
        if is_for_any and is_sold and self._is_taken:
            return False
        is_due_again |= self._is_in_a_shop and choice.has_new_wants and not is_in_hand
        if choice.offer is None or is_left_to_planner or (self._was_offered(choice.offer) and not is_due_again):
            return False
        if choice.answer is not None or (heard.asks and not (heard.requests or self._is_asked_with_wants)):
            return False
        if choice.target is None:
            return has_turned_down or heard.requests or choice.has_new_wants
        has_led = any(reply.step and reply.step.action == CHAT for reply in self.turn.replies)
        if self._is_in_a_shop and choice.is_wanted and has_led and not heard.offered:
            return True
        is_answering = (bool(self.turn.replies) or is_for_any) and choice.has_new_wants
        return (has_turned_down and bool(heard.offered)) or (choice.is_wanted and (heard.requests or is_answering))

    @property
    def _is_asked_with_wants(self) -> bool:
        """A question that states wants, and that the catalogue has no answer to, is after an item."""
        return self._is_guide and self.choice.has_new_wants and (self.choice.is_wanted or self.choice.is_nearest)

    def _was_offered(self, item: str) -> bool:
        """To name an item in an answer is not to offer it. Only the steps tell the two apart."""
        replies, key = self.turn.replies, name_key(item)
        if not all(reply.step for reply in replies):
            return key in self.heard.offered
        steps = (reply.step for reply in replies if reply.step)
        return any(step.key()[1] == key and (step.action == SUGGEST or self._is_pitch(step)) for step in steps)

    def _answers(self) -> list[Rule | None]:
        """What was asked about may be no topic, as a price is not."""
        rule = self._answer()
        return [rule, self._on(None, ANSWER) if rule and self._is_guide else None]

    def _answer(self) -> Rule | None:
        heard, answer = self.heard, self.choice.answer
        if answer is None and (not heard.asks or heard.requests):
            return None
        about = [*heard.named, *filter(None, [heard.in_hand])]
        if self._is_guide:
            return self._on(answer.topic if answer else next(iter(about), None), ANSWER)
        previous = self.turn.replies[-1].step if self.turn.replies else None
        if previous is None and self._turned_down.isdisjoint(about):
            return None
        topics = {"", *about, previous.key()[1] if previous else "", name_key((answer and answer.topic) or "")}
        if previous and not previous.topic and not about:
            return None
        return lambda step: (
            step.key()[1] in topics and not (self._is_pitch(step) and step.key()[1] in self._turned_down)
        )

    @property
    def _is_taken(self) -> bool:
        return self.heard.reaction == "accepts" and self.heard.verdicts.get(self.heard.in_hand or "") == "accepts"

    def _after_a_sale(self) -> Rule | None:
        """Once the user has chosen or has left, the bot sells again only when asked to."""
        heard, steps = self.heard, [reply.step.action for reply in self.turn.replies[-1:] if reply.step]
        is_sold = any(reply.step and reply.step.action == WISH_WELL for reply in self.turn.replies[-2:])
        is_closed = is_sold or steps == [PART]
        if not (self._is_in_a_shop and is_closed) or heard.reaction in DECLINING:
            return None
        return self._on(None, EXPLORE if heard.requests or self.choice.has_new_wants else PART)

    def _after_a_verdict(self) -> Rule | None:
        heard = self.heard
        if not self._is_guide:
            return None
        if self._is_taken:
            return self._on(heard.in_hand, WISH_WELL)
        if heard.reaction in DECLINING and self.choice.offer is None:
            return self._on(None, EXPLORE)
        return None

    def _narrowing(self) -> Rule | None:
        """In a shop, a request that says nothing for the target gets a question, before any leading."""
        heard, choice, replies = self.heard, self.choice, self.turn.replies
        is_vague = heard.requests and not (choice.is_wanted or heard.named or heard.offered)
        is_first = all(reply.step and reply.step.action != EXPLORE for reply in replies)
        return self._on(None, EXPLORE) if self._is_in_a_shop and is_vague and is_first else None

    @cached_property
    def _is_in_a_shop(self) -> bool:
        return self._is_guide and self.turn.catalogue.is_a_shop

    def _leads_nowhere(self, topic: str) -> bool:
        """In a shop, the way to the offer is through its kind or its maker, or through what the user brought up."""
        if not self._is_in_a_shop or topic in (*self.heard.named, self.heard.in_hand):
            return False
        index, offer = self.turn.catalogue.item_index, self.choice.offer or ""
        if (item := index.items.number(offer)) is None:
            return False
        own = (value for column in index.leading_columns for value in column.of(item))
        return topic != name_key(offer) and (bool(self.heard.offered) or topic not in map(name_key, own))

    def _is_too_soon_to_part(self) -> bool:
        """With a table of items, a farewell would have been heard."""
        return self.turn.catalogue.is_table and not self.heard.offered

    @cached_property
    def _out_of_place(self) -> set[str]:
        """What a shop's customer says to its question is no greeting, no small talk and no question of their own."""
        was_asked = any(reply.step and reply.step.action == EXPLORE for reply in self.turn.replies[-1:])
        return {GREET, SMALL_TALK, ANSWER} if self._is_in_a_shop and was_asked and not self.heard.asks else set()

    def _no_repeat(self) -> Rule | None:
        """Nothing that was turned down, no pitch without end, and none of the starter's steps over and over."""
        turn, done = self.turn, Counter(reply.step.key() for reply in self.turn.replies if reply.step)
        if all(reply.step for reply in turn.replies):
            is_pitched = times_carried_out(turn) >= PITCHES
        else:
            lately = turn.replies[-PITCHES_WITHOUT_STEPS:]
            is_pitched = sum(turn.names_target(reply.content) for reply in lately) == PITCHES_WITHOUT_STEPS
        is_pitched |= self._is_guide and self.heard.verdicts.get(self._target) == "accepts"
        is_blind = self._is_guide and not (turn.targets[0].topic or self.choice.is_wanted or len(turn.replies) > 1)
        if not (self._is_guide or is_pitched or self._turned_down):
            return None

        latest = next((reply.step.key() for reply in turn.replies[-1:] if reply.step), None)

        def may_open(step: Step) -> bool:
            key = step.key()
            if key[1] in self._turned_down or (self._is_known(step) and done[key] >= MOST_TIMES.get(step.action, inf)):
                return False
            if self._is_known(step) and step.action != ANSWER and key == latest:
                return False
            if self._is_known(step) and step.action in self._out_of_place:
                return False
            if is_blind:  # with any item for a target, the bot first finds out what the user is after
                return step.topic is None and self._is_one_of(step, GREET, EXPLORE, SMALL_TALK)
            if not self._is_guide:
                return not (is_pitched and step.matches(turn.target_step))
            if self._is_pitch(step):
                return key[1] == self._target and not is_pitched
            if step.action == WISH_WELL:
                return self.heard.verdicts.get(key[1]) == "accepts"
            if step.action == CHAT and self._leads_nowhere(key[1]):
                return False
            if step.action in (PART, SMALL_TALK) and self.heard.requests and self._is_in_a_shop:
                return False
            if step.action == PART and self._is_too_soon_to_part():
                return False
            if step.action == ANSWER and turn.catalogue.is_table and not self.heard.requests:
                return key[1] in ("", self.heard.in_hand, *self.heard.named)
            if step.action in (GREET, EXPLORE, SMALL_TALK, PART):
                return step.topic is None
            return step.action not in (SUGGEST, HAND_OVER) and step != (CHAT, None)

        return may_open
