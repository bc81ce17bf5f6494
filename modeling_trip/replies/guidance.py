"""A brief as a short instruction that any chat model can follow."""

from collections.abc import Iterator

from ..data.text import one_line
from .brief import Brief

LINE_CHARACTERS = 600
ANSWERS = {
    "no_such_thing": "Say that there is no such thing in the catalogue.",
    "unknown": "Unless your instructions answer the user's question, say that you do not know.",
}


def guidance(brief: Brief) -> str:
    action, topic = brief.step
    task = f"Your next message: {_line(action)}" + (f', about "{_line(topic)}".' if topic else ".")
    facts = [_line(f"- {fact.subject or 'The user'}, {fact.relation}: {fact.object}") for fact in brief.facts]
    limit = "State no fact about an item but these:" if facts else "State no fact about any item."
    return "\n".join([" ".join([task, *notes(brief), limit]), *facts])


def notes(brief: Brief) -> Iterator[str]:
    """What the step alone does not say."""
    rule, heard = brief.rule, brief.heard
    if heard.handoff:
        yield "The user has a complaint or wants a person: say that you will pass it on, and offer nothing."
    elif brief.answer or (heard.asks and not heard.requests):
        yield ANSWERS.get(brief.answer.kind if brief.answer else "", "Answer the user's question first.")
    if brief.answer and brief.answer.is_yes is not None and brief.answer.kind != "no_such_thing":
        yield f"The answer is {'yes' if brief.answer.is_yes else 'no'}."
    if brief.narrowing and not brief.answer:
        examples = f", such as {', '.join(brief.narrowing.examples)}" if brief.narrowing.examples else ""
        yield _line(f"Ask about their {brief.narrowing.column}{examples}.")
    if brief.is_offer and brief.choice and brief.choice.is_nearest and not brief.answer:
        yield "Say that nothing meets all that the user wants, and that this comes nearest."
    if rule.must_name:
        yield "Say its name."
    if rule.hidden:
        yield f'Do not mention "{_line(rule.hidden)}".'


def _line(text: str) -> str:
    return one_line(text)[:LINE_CHARACTERS]
