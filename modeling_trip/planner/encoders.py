"""The context and target encoders (TRIP, Eq. 1 and 2), one pair for each path format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from ..configuration import TripPlannerConfig
from ..data.tokens import Ids
from ..listening.sentence_encoder import SentenceEncoder
from .grounded_format import (
    EOS,
    FIRST_ACTION,
    MAX_TURN_NUMBER,
    MAX_UTTERANCES,
    MENTION_NUMBERS,
    NO_TOPIC,
    TOPIC_NUMBERS,
)
from .layers import Layer, LayerSize, feed_forward
from .shortlist import Shortlist


@dataclass
class Memory:
    """M = [H^C; H^T], which both decoders read."""

    states: Tensor  # [batch, length, width]
    mask: Tensor  # [batch, length]
    target: slice  # where H^T stands in `states`
    shortlist: Shortlist | None = field(default=None, kw_only=True)


@dataclass
class GroundedMemory(Memory):
    vocabulary: Tensor  # [batch, tokens, width]
    is_banned: Tensor  # [batch, positions, tokens]: what a path cannot hold there

    @cached_property
    def as_read(self) -> Tensor:
        """A decoder reads each token with the memory's first state, which sums up the target and the last exchange."""
        return self.vocabulary + self.states[:, :1]


def layer_size(config: TripPlannerConfig) -> LayerSize:
    return LayerSize(config.hidden_size, config.num_attention_heads, config.intermediate_size, config.dropout)


class WordPieceEncoder(nn.Module):
    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__()
        self.pad_token_id = config.pad_token_id
        self.context = AutoModel.from_config(config.encoder, trust_remote_code=False)
        self.target = AutoModel.from_config(config.encoder, trust_remote_code=False)

    def forward(
        self, target_ids: Tensor, context_ids: Tensor, context_mask: Tensor, shortlist_ids: Tensor | None = None
    ) -> Memory:
        target_mask = target_ids != self.pad_token_id
        context = self.context(input_ids=context_ids, attention_mask=context_mask).last_hidden_state
        target = self.target(input_ids=target_ids, attention_mask=target_mask).last_hidden_state
        mask = torch.cat([context_mask, target_mask], dim=1)
        shortlist = None if shortlist_ids is None else Shortlist(shortlist_ids, self.context.get_input_embeddings())
        if shortlist:
            context, target = shortlist.linked(context, context_ids), shortlist.linked(target, target_ids)
        return Memory(torch.cat([context, target], dim=1), mask, slice(context.shape[1], None), shortlist=shortlist)


class GroundedEncoder(nn.Module):
    """One Transformer over the target's action, the candidate topics (the target's first) and the utterances."""

    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__()
        width, self.max_path_length = config.hidden_size, config.max_path_length
        self.sentences = SentenceEncoder(AutoModel.from_config(config.encoder, trust_remote_code=False))
        text_size = self.sentences.model.config.hidden_size
        self.utterance = feed_forward(text_size, width, width)
        self.label = nn.Linear(text_size, width, bias=False)
        self.speaker = nn.Embedding(2, width)
        self.recency = nn.Embedding(MAX_UTTERANCES, width)
        self.turn = nn.Embedding(MAX_TURN_NUMBER + 1, width)
        self.action = feed_forward(width + 1, width, width)
        self.topic = feed_forward(4 * width + TOPIC_NUMBERS + MENTION_NUMBERS * config.mention_hops, 2 * width, width)
        self.topics_in_utterance = nn.Linear(width, width, bias=False)
        self.utterances_of_topic = nn.Linear(width, width, bias=False)
        self.latest = nn.Linear(2 * width, width)
        self.special = nn.Embedding(FIRST_ACTION, width)
        self.layers = nn.ModuleList(Layer(layer_size(config)) for _ in range(config.context_layers))
        self.norm = nn.LayerNorm(width)

    def forward(
        self,
        target_ids: Tensor,
        texts: Sequence[Ids],
        utterance_texts: Tensor,
        utterance_speakers: Tensor,
        utterance_mask: Tensor,
        turn_number: Tensor,
        action_texts: Tensor,
        topic_texts: Tensor,
        topic_labels: Tensor,
        topic_numbers: Tensor,
        topic_mask: Tensor,
        utterance_noise: Tensor | None = None,
    ) -> GroundedMemory:
        """The `*_texts` and `topic_labels` [batch, topics, 3 roles, labels] are indices into `texts`.

        In training, `utterance_noise` [batch, utterances, size] multiplies the utterances' embeddings.
        """
        embeddings = self.sentences(texts)
        labels = self.label(embeddings)
        batch, history = utterance_texts.shape
        topic_numbers = topic_numbers.to(embeddings.dtype)

        is_target = functional.one_hot(target_ids[:, 0] - FIRST_ACTION, action_texts.shape[1])[..., None]
        actions = self.action(torch.cat([functional.embedding(action_texts, labels), is_target], dim=-1))
        target_action = (actions * is_target).sum(dim=1) + self.turn(turn_number)

        roles = functional.embedding_bag(topic_labels.flatten(0, 2), labels, mode="mean", padding_idx=0)
        names = functional.embedding(topic_texts, labels)
        topics = self.topic(torch.cat([names, roles.view(*topic_mask.shape, -1), topic_numbers], dim=-1))
        utterances = functional.embedding(utterance_texts, embeddings)
        utterances = self.utterance(utterances if utterance_noise is None else utterances * utterance_noise)
        utterances = utterances + self.speaker(utterance_speakers) + self.recency.weight[:history]

        # Attention cannot see which utterance named which topic, so each is told of the other.
        links = topic_numbers[..., 1 : 3 * history : 3] ** 4
        topics, utterances = (
            topics + self.utterances_of_topic(_weighted_mean(links, utterances)),
            utterances + self.topics_in_utterance(_weighted_mean(links.transpose(1, 2), topics)),
        )

        # The last exchange decides most steps, so it need not wait for attention to find it.
        latest = functional.pad(utterances * utterance_mask[..., None], (0, 0, 0, 2))[:, :2]
        situation = target_action + self.latest(latest.flatten(1))

        states = torch.cat([situation[:, None], topics, utterances], dim=1)
        mask = torch.cat([topic_mask[:, :1], topic_mask, utterance_mask], dim=1)
        for layer in self.layers:
            states, _ = layer(states, mask[:, None])
        states = self.norm(states)

        special = self.special.weight.expand(batch, -1, -1)
        vocabulary = torch.cat([special, actions, states[:, 1 : 1 + topics.shape[1]]], dim=1)
        is_action = functional.pad(action_texts > 0, (FIRST_ACTION, topics.shape[1]))
        is_topic = functional.pad(topic_mask, (FIRST_ACTION + actions.shape[1], 0))
        return GroundedMemory(states, mask, slice(0, 2), vocabulary, self._banned(is_action, is_topic))

    def _banned(self, is_action: Tensor, is_topic: Tensor) -> Tensor:
        """Actions and topics take turns, and a path ends only after a whole step."""
        positions = torch.arange(self.max_path_length, device=is_action.device)
        wants_topic = positions % 2 == 1
        allowed = torch.where(wants_topic[:, None], is_topic[:, None], is_action[:, None])
        allowed[..., NO_TOPIC] = wants_topic
        allowed[..., EOS] = ~wants_topic & (positions > 0)
        return ~allowed


def _weighted_mean(weights: Tensor, states: Tensor) -> Tensor:
    """[batch, rows, columns] by [batch, columns, width]. Weights that sum to under 1 are not scaled up."""
    return weights / weights.sum(dim=-1, keepdim=True).clamp(min=1) @ states
