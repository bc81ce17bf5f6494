from dataclasses import replace

from modeling_trip import Plan, Step
from modeling_trip.replies.chat_prompt import chat_messages
from modeling_trip.replies.guidance import guidance
from support import FILM, brief_of


def test_guidance_comes_with_its_facts_and_needs_no_writer(bot):
    plans = [Plan((Step("Recommend film", "Silver River"),))]
    result = bot(FILM, plans=plans, plan_only=True, guidance=True)
    assert "response" not in result
    assert result["guidance"].startswith('Your next message: Recommend film, about "Silver River". Say its name.')
    assert result["facts"]
    assert all(f"- {s}, {r}: {o}" in result["guidance"].splitlines() for s, r, o in result["facts"])
    assert bot(FILM, plan_only=True).keys().isdisjoint({"guidance", "facts"})


def test_guidance_keeps_the_target_back_until_its_turn():
    assert 'Do not mention "Silver River".' in guidance(brief_of("Chat", "Amber Studio"))


def test_instructions_reach_a_chat_models_system_message():
    brief = replace(brief_of("Chat", "Amber Studio"), instructions="Returns are free for 30 days.")
    assert "Returns are free for 30 days." in chat_messages(brief)[0]["content"]
