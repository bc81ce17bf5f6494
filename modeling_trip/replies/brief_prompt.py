"""The prompt of the starter's writer: the whole brief, in a few dozen tokens."""

from transformers import PreTrainedTokenizerBase

from ..data.text import name_key, sentences, tidy
from ..data.tokens import Ids
from ..knowledge.english_words import FUNCTION_WORDS
from ..options import PromptSettings
from ..planner.actions import ANSWER, CHAT, EXPLORE, HAND_OVER, KNOWN_ACTIONS, SUGGEST
from .brief import Brief, Fact
from .facts import stems
from .prompts import MAX_LINE_TOKENS, SPEAKERS, Prompter
from .statements import Statement, statements

WORDINGS = 3  # of one step, so that a writer that does not sample still does not repeat itself
ANSWER_WORDS, PITCH_WORDS = 36, 12  # of a description
ANSWER_TASKS = {
    "attribute": "Answer",
    "comparison": "Compare",
    "list": "List",
    "extreme": "Pick",
    "stock": "Tell the stock",
    "no_such_thing": "Say there is none",
    "unknown": "Say you do not know",
}
REACTIONS = {"passes": "User declines", "has_it": "User has it"}


class BriefPrompter(Prompter):
    """A fact that answers the user's question has a star. The others have a dash."""

    def view(self, brief: Brief) -> Brief:
        return brief

    def prompt(self, brief: Brief) -> tuple[Ids, tuple[Fact, ...]]:
        room = self.settings.max_prompt_tokens - len(self._opening) - len(self._closing)
        task = self.plan(brief)[: room // 4] + self.tokenizer.encode(f"{SPEAKERS['assistant']}:")
        head = sum(self._lines([*self._message(brief), *map(self._encode, _topic_lines(brief))], room // 2), ())
        stated, asked = statements(brief.facts, brief), {each[:2] for each in statements(brief.asked_facts, brief)}
        if brief.narrowing:  # its examples stand for the facts
            return sum([self._opening, head, task, self._closing], ()), brief.facts
        lines = (_fact_line(each, brief, each[:2] in asked) for each in stated)
        facts = self._lines(map(self._encode, lines), room - len(task) - len(head))
        shown = {each[:2] for each in stated[: len(facts)]}
        kept = tuple(fact for fact in brief.facts if any(each[:2] in shown for each in statements([fact], brief)))
        return sum([self._opening, head, *facts, task, self._closing], ()), kept

    def plan(self, brief: Brief) -> Ids:
        return self._encode(f"Task: {task(brief)}")[:MAX_LINE_TOKENS] + self.tokenizer.encode("\n")

    def _message(self, brief: Brief) -> list[Ids]:
        """A small model says what it is shown, so it is not shown a name that it must keep back."""
        latest = [message for message in brief.turn.conversation[-1:] if message.role == "user"]
        if latest and (hidden := brief.rule.hidden):
            text = brief.turn.matcher.replace(hidden, latest[0].content, "that one")
            latest = [latest[0].model_copy(update={"content": text})]
        return [self._utterance(message, self.settings.max_earlier_tokens) for message in latest]


def prompter_for(tokenizer: PreTrainedTokenizerBase, settings: PromptSettings) -> Prompter:
    return (BriefPrompter if settings.guide == "brief" else Prompter)(tokenizer, settings)


def is_pitch(brief: Brief) -> bool:
    action = brief.step.action
    is_targets = name_key(action) == name_key(brief.turn.target_step.action) and action not in KNOWN_ACTIONS
    return bool(brief.step.topic) and (is_targets or action == SUGGEST)


def task(brief: Brief) -> str:
    action, answer = EXPLORE if brief.narrowing else brief.step.action, brief.answer
    if brief.heard.handoff:
        return f"{HAND_OVER} {wording(brief) + 1}"
    if answer is not None:
        # Beside other facts, or against a flag's own value, a yes or no would be put on the wrong thing.
        truths = [each.truth for each in statements(brief.asked_facts, brief)]
        is_clear = answer.kind != "attribute" or truths in ([], [None], [answer.is_yes])
        return ANSWER_TASKS[answer.kind] + {True: " yes", False: " no", None: ""}[answer.is_yes if is_clear else None]
    if action == ANSWER:
        return ANSWER_TASKS["attribute"]
    if is_pitch(brief):
        is_nearest = brief.is_offer and brief.choice is not None and brief.choice.is_nearest
        action = "Offer the nearest" if is_nearest else "Offer" if action == SUGGEST else f"Offer ({action})"
    elif action == CHAT:
        action = "Bring up" if brief.rule.must_name else "Chat"
    return ". ".join(filter(None, [REACTIONS.get(brief.heard.reaction or ""), f"{action} {wording(brief) + 1}"]))


def wording(brief: Brief) -> int:
    """A reply that does not say which step it took may have taken this one."""
    earlier = (reply.step is None or reply.step.action == brief.step.action for reply in brief.turn.replies)
    return sum(earlier) % WORDINGS


def _topic_lines(brief: Brief) -> list[str]:
    lines = []
    if topic := brief.step.topic:
        key = name_key(topic)
        roles = (edge.triple[1] for edge in brief.turn.graph.edges_at(key) if edge.object == key)
        role = next(roles, None) if brief.step.action == CHAT else None
        lines.append(f"{'Say' if brief.rule.must_name else 'Topic'}: {topic}" + (f" ({role})" if role else ""))
    if brief.narrowing:
        column, examples = brief.narrowing
        lines.append(f"Ask: {column}" + (f", such as {'; '.join(examples)}" if examples else ""))
    return lines


def shown_values(statement: Statement, brief: Brief) -> tuple[str, ...]:
    return (_excerpt(statement.value, brief),) if statement.is_prose else statement.values


def _fact_line(statement: Statement, brief: Brief, is_asked: bool) -> str:
    subject = "" if statement.is_about(brief.step.topic) else f"{statement.subject or 'The user'}, "
    value = ", ".join(shown_values(statement, brief)) if statement.truth is None else statement.value
    return tidy(f"{'*' if is_asked else '-'} {subject}{statement.relation}: {value}")


def _excerpt(text: str, brief: Brief) -> str:
    """The sentences of a long description that have most to do with what the user has said, or else the first."""
    messages = [message.content for message in brief.turn.conversation[-5:] if message.role == "user"]
    said = stems(" ".join(messages[-1:] if brief.answer else messages)) - FUNCTION_WORDS
    parts, room = sentences(text), ANSWER_WORDS if brief.answer or brief.step.action == ANSWER else PITCH_WORDS
    kept: list[int] = []
    for at in sorted(range(len(parts)), key=lambda at: -len(said & stems(parts[at]))):
        if (room := room - len(parts[at].split())) < 0 and kept:
            break
        kept.append(at)
    return " ".join(parts[at] for at in sorted(kept))
