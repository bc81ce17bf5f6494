import re

import pytest
import torch
from hypothesis import assume, example, given
from hypothesis import strategies as st
from transformers import AutoTokenizer, T5Tokenizer

from modeling_trip import Plan, Step, TopicGuarantee, TopicRule
from modeling_trip.data.tokens import PlainTokenizer
from modeling_trip.knowledge.phrases import could_be_chance, plain_words
from modeling_trip.replies.topic_guarantee import ReplyText
from support import FILM

PIECES = [
    "Silver",
    "River",
    "la",
    "La",
    "Amélie",
    "Ñu",
    "千与千寻",
    "猫",
    "3",
    "C++",
    "(Live)",
    "Who?",
    "it's",
    "U.S.",
    "🎵",
]
names = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map(" ".join)


@pytest.fixture(scope="module")
def tokenizers(backbone, encoder):
    """One that spells anything, and one that loses case and knows few words."""
    return {folder.name: PlainTokenizer(AutoTokenizer.from_pretrained(folder)) for folder in (backbone, encoder)}


def write(tokenizer, rule, wish, max_new_tokens=60, sentence=None, seed=0, sample=False):
    """Decode from a model that wants to say `wish` and end, and otherwise likes tokens at random."""
    end = tokenizer.tokenizer.eos_token_id or tokenizer.tokenizer.sep_token_id or 0
    guarantee = TopicGuarantee(tokenizer, [rule], max_new_tokens, [end], width=5 if sample else 1, sentences=[sentence])
    wanted, ids, noise = tokenizer.encode(f" {wish}"), [], torch.Generator().manual_seed(seed)
    while len(ids) < guarantee.max_new_tokens and end not in ids:
        scores = torch.rand(1, len(tokenizer.tokenizer), generator=noise)
        scores[0, wanted[len(ids)] if len(ids) < len(wanted) else end] = 3.0
        scores = guarantee(torch.tensor([ids], dtype=torch.long), scores)
        ids.append((scores.softmax(1).multinomial(1, generator=noise) if sample else scores.argmax()).item())
    assert len(ids) <= max(max_new_tokens, len(tokenizer.encode(f" {rule.topic}")))
    return ReplyText(tokenizer, rule.topic)(ids)


@given(names, names, st.integers(1, 60), st.booleans(), st.sampled_from(["backbone", "encoder"]), st.integers(0, 9))
@example("La La La", "La La Lantern", 3, False, "backbone", 0)
@example("River", "Riverside", 2, False, "backbone", 0)
def test_the_topic_is_always_named_as_the_user_spells_it(tokenizers, topic, wish, limit, sample, kind, seed):
    reply = write(tokenizers[kind], TopicRule(topic, must_name=True), wish, limit, seed=seed, sample=sample)
    assert re.search(
        rf"(?<![A-Za-z]){re.escape(topic)}(?![A-Za-z])" if topic.isascii() and topic.isalpha() else re.escape(topic),
        reply,
    )
    assert "\ufffd" not in reply


@given(names, names, names, st.integers(1, 60), st.booleans())
def test_the_hidden_name_is_never_said(tokenizers, before, hidden, after, limit, sample):
    assume(not could_be_chance(plain_words(hidden)))
    rule = TopicRule(hidden=hidden)
    assert rule.is_revealed_by(f"{before} {hidden} {after}")
    reply = write(tokenizers["backbone"], rule, f"{before} {hidden} {after}", limit, sample=sample)
    assert not re.search(rf"(?<!\w){re.escape(hidden)}(?!\w)", reply)


@given(names, st.sampled_from(["Garden", "Returns", "2"]), st.integers(1, 60), st.booleans(), st.booleans())
def test_one_name_inside_the_other(tokenizers, short, rest, limit, hide_long, wish_long):
    long = f"{short} {rest}"
    rule = TopicRule(short, True, long, (long,)) if hide_long else TopicRule(long, True, short)
    reply = write(tokenizers["backbone"], rule, f"Try {long if wish_long else short} now.", limit)
    assert rule.topic in reply
    assert rule.hidden not in (reply if hide_long else reply.replace(long, "|"))


@pytest.mark.parametrize(
    ("rule", "wish", "options", "expected"),
    [
        (TopicRule("Silver River", True), "Try Silver River now.", {}, "Try Silver River now."),
        (
            TopicRule("Silver River", True),
            "You should try it.",
            {},
            "You should try it. Let's talk about Silver River.",
        ),
        (TopicRule("Who?", True), "Hello", {"sentence": "I am playing {topic}."}, "Hello. I am playing Who?"),
        (
            TopicRule("Amber", True),
            "Hello!",
            {"sentence": "Do you know {topic}?", "max_new_tokens": 9},
            "Do you know Amber?",
        ),
        (TopicRule("Silver River", True), "Hello there", {"max_new_tokens": 3}, "Silver River."),
        (TopicRule("Silver River Garden", True), "Silver River", {}, "Silver River Garden"),
        (TopicRule("千与千寻", True), "好", {}, "好。我们聊聊千与千寻吧。"),
        (TopicRule("Amber Studio", False, "Silver River"), "Silver Band is good.", {}, "Silver Band is good."),
    ],
)
def test_the_model_is_left_alone_or_given_a_whole_sentence(tokenizers, rule, wish, options, expected):
    assert write(tokenizers["backbone"], rule, wish, **options) == expected


@given(names, st.sampled_from(["You should try it.", "It is rated 8.5 out of ten.", "Hello"]))
def test_a_topic_that_the_model_leaves_out_gets_a_sentence_of_its_own(tokenizers, topic, wish):
    reply = write(tokenizers["backbone"], TopicRule(topic, must_name=True), wish, 200, "Do you know {topic}, too?")
    assert reply == f"{wish.rstrip('.')}. Do you know {topic}, too?"


@pytest.mark.parametrize("limit", range(20, 60))
def test_no_limit_cuts_a_number_at_its_point(tokenizers, limit):
    reply = write(tokenizers["backbone"], TopicRule("Amber", must_name=True), "It is rated 8.5 out of ten.", limit)
    assert "8. " not in reply


@pytest.mark.parametrize(
    ("hidden", "text", "revealed"),
    [
        ("Amélie", "try AMELIE", True),
        ("Spider-Man", "Spiderman is on", True),
        ("Silver River", "Silver Rivers", True),
        ("Rain", "light rain today", False),
        ("Rain", "Play Rain.", True),
        ("C++", "C# or C++", True),
        ("C++", "just C#", False),
    ],
)
def test_what_gives_a_target_away(hidden, text, revealed):
    assert TopicRule("C#", hidden=hidden).is_revealed_by(text) == revealed


def test_a_topic_on_the_way_may_take_a_capital_and_the_target_may_not():
    assert not TopicRule("green tea", True, hidden="Jade Leaf").is_missing_from("Green tea is mild.")
    assert TopicRule("green tea", True).is_missing_from("Green tea is mild.")


def test_a_longer_name_does_not_count_as_the_topic():
    rule = TopicRule("Alien", must_name=True, longer_names=("Alien Nation",))
    assert rule.is_missing_from("Try Alien Nation.")
    assert rule.is_missing_from("Try Aliens.")
    assert not rule.is_missing_from("Alien Nation, or Alien?")


def test_a_unigram_tokenizer_keeps_a_special_token_as_text():
    pieces = [("<pad>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), *((letter, -3.0) for letter in "▁</s>a")]
    tokenizer = PlainTokenizer(T5Tokenizer(vocab=pieces, extra_ids=0))
    assert tokenizer.tokenizer.eos_token_id not in tokenizer.encode("a </s> a")


@pytest.mark.parametrize(
    "options",
    [{}, {"max_new_tokens": 2}, {"do_sample": True, "temperature": 3.0}, {"generate_kwargs": {"num_beams": 3}}],
)
def test_the_pipeline_names_topics_that_its_generator_never_saw(bot, options):
    topics = ["Amélie (2001)", "千与千寻", "La La La", "<|endoftext|>"]
    samples = [FILM | {"target": ["Recommend film", topic]} for topic in topics]
    plans = [Plan((Step("Recommend film", topic),)) for topic in topics]
    results = bot(samples, plans=plans, no_repeat_ngram_size=1, **options)
    assert all(topic in result["response"] for topic, result in zip(topics, results, strict=True))
    assert not any(result["topic_missing"] for result in results)
    assert all(result["topic_missing"] for result in bot(samples, plans=plans, guarantee=False, **options))


def test_the_pipeline_keeps_back_a_target_that_its_generator_would_say(bot):
    sample, plans = FILM | {"target": ["Recommend film", "How are you today"]}, [Plan((Step("Greet", None),))]
    assert bot(sample, plans=plans, guarantee=False)["target_revealed"]
    assert "how are you today" not in bot(sample, plans=plans)["response"].lower()
