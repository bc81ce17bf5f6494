"""The topic guarantee: a reply names the topic that is due, and keeps back the one that is not.

The same processor holds a reply to its facts, since a token must suit both rules.
"""

import re
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor
from transformers import LogitsProcessor

from ..data.text import ends_sentence, has_final_stop, is_chinese, tidy
from ..data.tokens import Ids, PlainTokenizer, begun_tokens
from ..knowledge.names import exact_spelling
from .brief import TopicRule
from .fact_guard import FactGuard
from .fact_rule import FactRule
from .plain_replies import TOPIC_SLOT

SENTENCE_TOKENS = 20  # room that a sentence of the model's own may need
TRAILING_OFF = "..."
TOKENS_TRIED = 256
FORCED_COST = 30.0


def plain_sentence(context: str) -> str:
    """A sentence that suits any topic, in the language of `context`."""
    return "我们聊聊{topic}吧。" if is_chinese(context) else "Let's talk about {topic}."


class ReplyText:
    """Reads a reply's tokens as the text that the user will get."""

    def __init__(self, tokenizer: PlainTokenizer, topic: str | None) -> None:
        self.tokenizer, self.topic = tokenizer, topic or ""
        self.topic_ids = tokenizer.encode(f" {self.topic}") if topic else ()
        # A tokenizer may lose a name's case, accents or spacing. Its spelling is turned back into the user's.
        self.written = tidy(tokenizer.decode(self.topic_ids))
        self._written_pattern = exact_spelling(self.written) if self.written else None
        self._latest: tuple[Ids, str] = (), ""

    def __call__(self, ids: Sequence[int]) -> str:
        if (ids := tuple(ids)) != self._latest[0]:  # a token is tried, and then read again once it is written
            self._latest = ids, self._read(ids)
        return self._latest[1]

    def _read(self, ids: Ids) -> str:
        text = tidy(self.tokenizer.decode(ids))
        parts = self._written_pattern.split(text) if self._written_pattern else [text]
        return self.topic.join(map(self.tokenizer.without_unknowns, parts)).strip()

    def settled(self, ids: Sequence[int]) -> str:
        """The text so far, but for last characters that may yet turn out to be the topic, and be spelled anew."""
        text = self(ids)
        return text if self.written == self.topic else text[: -max(len(self.written), len(self.topic))]


class _Guard:
    """The guarantee for one sample. It depends only on the tokens so far, so beams may come and go."""

    def __init__(
        self,
        tokenizer: PlainTokenizer,
        rule: TopicRule,
        sentence: str | None,
        max_new_tokens: int,
        ends: Ids,
        facts: FactRule | None,
    ) -> None:
        self.tokenizer, self.rule, self.ends = tokenizer, rule, ends
        self.text = ReplyText(tokenizer, rule.topic)
        self.facts = FactGuard(tokenizer, facts, self.text) if facts else None
        self.name_tokens = len(self.text.topic_ids) if rule.must_name else 0
        self.budget = max(max_new_tokens, self.name_tokens + (self.facts.least_tokens if self.facts else 0))
        topic = rule.topic or ""
        plain = plain_sentence(sentence.replace(TOPIC_SLOT, "") if sentence else topic)
        self._stop = plain[-1]
        forms = sentence or plain, TOPIC_SLOT + self._stop
        self._sentences = [re.sub(r"(?<=[.!?。！？])[.。]$", "", form.replace(TOPIC_SLOT, topic)) for form in forms]
        self._forced: dict[Ids, Ids] = {}

    def allowed(self, ids: Ids, ranking: Sequence[int], width: int) -> Sequence[int] | None:
        """The tokens that may follow `ids`, or None for any. `ranking` lists the model's own, best first."""
        if len(ids) >= self.budget or any(token in self.ends for token in ids):
            return self.ends
        if not (self.rule.must_name or self.rule.hidden or self.facts):
            return None
        text = self.text(ids)
        missing, would_end = self.rule.is_missing_from(text), not ranking or ranking[0] in self.ends
        forced = self._forced.get(ids) or self._for_the_facts(ids, text, ranking[:1], would_end)
        forced = forced or self._rest_of_name(ids, ranking[:1], self.rule.is_unspelled_in(text))
        if not forced and missing and self._is_time(ids, text, ranking) and self._can_stop(text):
            forced = self._sentence(ids, text, interrupts=not would_end)
        if not forced:
            if kept := list(self._safe_tokens(ids, text, ranking, width)):
                return kept
            forced = self._for_the_facts(ids, text, (), would_end=True)
            forced = forced or (self._sentence(ids, text, interrupts=True) if missing else ()) or self.ends[:1]
        self._forced[(*ids, forced[0])] = forced[1:]
        return forced[:1]

    def _for_the_facts(self, ids: Ids, text: str, best: Sequence[int], would_end: bool) -> Ids:
        room = self.budget - len(ids) - self.name_tokens * self.rule.is_missing_from(text)
        return self.facts.forced(ids, text, best, would_end, room) if self.facts else ()

    def _can_stop(self, text: str) -> bool:
        return self.facts is None or self.facts.can_stop(text)

    def _safe_tokens(self, ids: Ids, text: str, ranking: Sequence[int], width: int) -> Iterator[int]:
        """Up to `width` tokens that keep to the facts, and neither reveal the hidden name nor undo the topic's."""
        was_unspelled = self.rule.is_unspelled_in(text)
        for token in ranking:
            if token in self.ends:
                is_safe = not self.rule.is_missing_from(text) and (self.facts is None or self.facts.can_end(text))
            else:
                longer = self.text((*ids, token))
                is_safe = (
                    not self.rule.is_revealed_by(longer)
                    and (was_unspelled or not self.rule.is_unspelled_in(longer))
                    and (self.facts is None or self.facts.allows(longer, self.budget - len(ids) - 1))
                )
            if is_safe:
                yield token
                if (width := width - 1) == 0:
                    return

    def _rest_of_name(self, ids: Ids, best: Sequence[int], missing: bool) -> Ids:
        """Finish a topic that the model is well into, or whose beginning is the hidden name."""
        name, written = self.text.topic_ids, (*ids, *best)
        begun = begun_tokens(name, written)
        rest = name[begun - 1 :]
        if not (best and begun) or len(ids) + len(rest) > self.budget:
            return ()
        is_wanted = (missing and begun >= max(2, len(name) / 2)) or self.rule.is_revealed_by(self.text(written))
        return rest if is_wanted and self._is_right(ids + rest) else ()

    def _is_time(self, ids: Ids, text: str, ranking: Sequence[int]) -> bool:
        """Whether the model would end now, or could no longer be sure of finishing a sentence with the topic."""
        needed = max(len(self._after(stop, self._sentences[0])) for stop in (self._stop, TRAILING_OFF))
        spare = SENTENCE_TOKENS if not text or ends_sentence(text) else 0
        return not ranking or ranking[0] in self.ends or self.budget - len(ids) <= needed + spare

    def _sentence(self, ids: Ids, text: str, interrupts: bool) -> Ids:
        """A whole sentence that names the topic: the fullest that fits."""
        stop = "" if not text or has_final_stop(text) else TRAILING_OFF if interrupts else self._stop
        options = (self._after(stop, sentence) for sentence in self._sentences)
        fitting = (each for each in options if len(ids + each) <= self.budget and self._is_right(ids + each))
        return next(fitting, self.text.topic_ids)

    def _after(self, stop: str, sentence: str) -> Ids:
        return self.tokenizer.encode(f"{stop} {sentence}")

    def _is_right(self, ids: Ids) -> bool:
        text = self.text(ids)
        return not (self.rule.is_missing_from(text) or self.rule.is_revealed_by(text))


class TopicGuarantee(LogitsProcessor):
    """Holds each sample's reply to its `TopicRule`. Put it last among the processors.

    The model writes freely while it can still name the topic itself. If it would end without doing so, or is
    running out of tokens, the reply goes on with a whole sentence that does: the sample's entry of `sentences`,
    with "{topic}" filled in, or a plain one. Pass `self.max_new_tokens` to `generate`: it is higher than the
    given limit only if a name alone is longer than that.

    `prompt_length` is the width of the ids before the reply. `width` is how many tokens stay open at each step:
    1 is enough for greedy search, twice the beams for beam search, and `top_k` for sampling. With `facts`, each
    reply is held to its `FactRule` too, and the limit also rises to fit the values that were asked for.
    """

    def __init__(
        self,
        tokenizer: PlainTokenizer,
        rules: Sequence[TopicRule],
        max_new_tokens: int | Sequence[int],
        eos_token_ids: Sequence[int],
        prompt_length: int = 0,
        width: int = 50,
        sentences: Sequence[str | None] | None = None,
        facts: Sequence[FactRule | None] | None = None,
    ) -> None:
        limits = [max_new_tokens] * len(rules) if isinstance(max_new_tokens, int) else max_new_tokens
        nothing = [None] * len(rules)
        self.guards = [
            _Guard(tokenizer, rule, sentence, limit, tuple(eos_token_ids), own)
            for rule, sentence, limit, own in zip(rules, sentences or nothing, limits, facts or nothing, strict=True)
        ]
        self.max_new_tokens = max(guard.budget for guard in self.guards)
        self.prompt_length, self.width = prompt_length, width

    def keep(self, rows: list[int]) -> None:
        self.guards = [self.guards[at] for at in rows]

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        best = scores.topk(min(max(TOKENS_TRIED, self.width), scores.shape[1]))
        possible = (best.values > -torch.inf).sum(dim=1).tolist()
        beams = len(input_ids) // len(self.guards)
        scores = scores.clone()
        rows = zip(input_ids[:, self.prompt_length :].tolist(), best.indices.tolist(), possible, strict=True)
        for row, (ids, ranking, count) in enumerate(rows):
            allowed = self.guards[row // beams].allowed(tuple(ids), ranking[:count], self.width)
            if allowed is not None:
                # A forced token must stay possible even where another processor ruled it out.
                kept = scores[row, list(allowed)].nan_to_num(neginf=-FORCED_COST)
                scores[row] = -torch.inf
                scores[row, list(allowed)] = kept
        return scores
