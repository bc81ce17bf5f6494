"""Sentences that need no model, for when a model's own do not keep the guarantees."""

from ..data.text import is_chinese
from ..planner.actions import WISH_WELL
from .brief import Brief
from .brief_prompt import is_pitch
from .fact_rule import FactRule

TOPIC_SLOT = "{topic}"
# In English and in Chinese.
OFFER = "How about {topic}?", "{topic}怎么样？"
LEAD = "Are you interested in {topic}?", "你对{topic}感兴趣吗？"
NAME = "That is {topic}.", "是{topic}。"
WISH = "I hope you enjoy {topic}.", "希望你喜欢{topic}。"
HANDOFF = "I'm sorry about that. I will pass this on to a person.", "很抱歉，我会转给人工客服。"
LISTENING = "I understand. How else can I help?", "好的。还有什么可以帮你的吗？"


def topic_sentence(brief: Brief) -> str:
    """A sentence that names the step's topic, and cannot be false."""
    if is_pitch(brief):
        return _in_language(OFFER, brief)
    return _in_language(NAME if brief.answer else WISH if brief.step.action == WISH_WELL else LEAD, brief)


def plain_reply(brief: Brief) -> str:
    if brief.heard.handoff:
        return _in_language(HANDOFF, brief)
    reply = FactRule(brief).plain_answer()
    if brief.rule.is_missing_from(reply):
        reply = f"{reply} {topic_sentence(brief).replace(TOPIC_SLOT, brief.step.topic or '')}".strip()
    return reply or _in_language(LISTENING, brief)


def _in_language(forms: tuple[str, str], brief: Brief) -> str:
    latest = " ".join(message.content for message in brief.turn.conversation[-4:])
    return forms[is_chinese(latest or brief.step.action)]
