"""TCP, the target-driven conversation planner of Wang, Lin and Li (2022)."""

from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel

from ..configuration import TripPlannerConfig
from ..planner.candidate_topics import FAR
from ..planner.decoders import Decoding, PathDecoder
from ..planner.encoders import Memory, layer_size
from ..planner.layers import Attention, DecoderStack, KeysValues, LayerSize, feed_forward
from ..planner.losses import average_pool
from ..planner.shortlist import Shortlist
from .base import PathWriter, register_planner

MEMORY_HOPS = 3
Source = tuple[KeysValues, Tensor]  # what one branch reads, and its mask [batch, length]


class ProfileMemory(nn.Module):
    """An end-to-end memory network (Sukhbaatar et al., 2015), in which one hop's contents are the next one's keys.

    Without a `vocabulary_size`, each hop's embeddings are a linear map of the shortlist's.
    """

    def __init__(self, vocabulary_size: int | None, width: int, hops: int = MEMORY_HOPS) -> None:
        super().__init__()
        self.embeddings = nn.ModuleList(
            nn.Embedding(vocabulary_size, width) if vocabulary_size else nn.Linear(width, width, bias=False)
            for _ in range(hops + 1)
        )

    def forward(self, ids: Tensor, mask: Tensor, query: Tensor, shortlist: Shortlist | None = None) -> Tensor:
        """`ids` [batch, entries, tokens] and `query` [batch, width] give U [batch, entries, width].

        Each entry is the last hop's query, plus that entry's share of what the hop read.
        """
        if shortlist is None:
            entries = [average_pool(embedding(ids), mask) for embedding in self.embeddings]
        else:
            pooled = average_pool(shortlist.vectors(ids), mask).to(shortlist.embedding.weight.dtype)
            entries = [embedding(pooled) for embedding in self.embeddings]
        states = query[:, None]
        for keys, contents in pairwise(entries):
            fit = (keys * query[:, None]).sum(dim=-1) * query.shape[-1] ** -0.5
            read = fit.masked_fill(~mask.any(dim=-1), -torch.inf).softmax(dim=1)[..., None] * contents
            states, query = query[:, None] + read, query + read.sum(dim=1)
        return states


def target_weights(knowledge: Tensor, target: Tensor, target_mask: Tensor) -> Tensor:
    """w [batch, length]: each knowledge position's scaled dot product with the target's tokens, averaged over those."""
    return (knowledge * average_pool(target, target_mask)[:, None]).sum(dim=-1) * knowledge.shape[-1] ** -0.5


class Branch(nn.Module):
    """Masked self-attention, and then attention to one source, each with a residual and a layer norm."""

    def __init__(self, size: LayerSize) -> None:
        super().__init__()
        self.self_attention, self.attention = Attention(size), Attention(size)
        self.self_norm, self.norm = nn.LayerNorm(size.width), nn.LayerNorm(size.width)
        self.dropout = nn.Dropout(size.dropout)

    def read(self, states: Tensor, mask: Tensor, weights: Tensor | None = None) -> Source:
        """Scaling a key scales its attention logits. The mask comes after, so no weight can revive padding."""
        keys, values = self.attention.keys_values(states)
        return (keys if weights is None else keys * weights[:, None, :, None].to(keys.dtype), values), mask

    def forward(
        self, states: Tensor, visible: Tensor | None, past: KeysValues | None, source: Source
    ) -> tuple[Tensor, KeysValues]:
        own = self.self_attention.keys_values(states, past)
        states = self.self_norm(states + self.dropout(self.self_attention(states, own, visible)))
        return self.norm(states + self.dropout(self.attention(states, source[0], source[1][:, None]))), own


class Gate(nn.Module):
    """g a + (1 - g) b, with the scalar g = sigmoid(W [a; b])."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weight = nn.Linear(2 * width, 1, bias=False)

    def forward(self, one: Tensor, other: Tensor) -> Tensor:
        gate = self.weight(torch.cat([one, other], dim=-1)).sigmoid()
        return gate * one + (1 - gate) * other


class TcpLayer(nn.Module):
    """Its branches, sources and pasts stand in the order knowledge, profile, history."""

    def __init__(self, size: LayerSize) -> None:
        super().__init__()
        self.branches: Any = nn.ModuleList(Branch(size) for _ in range(3))
        self.knowledge_gate, self.profile_gate = Gate(size.width), Gate(size.width)
        self.feed_forward = feed_forward(size.width, size.inner, size.width)
        self.norm, self.dropout = nn.LayerNorm(size.width), nn.Dropout(size.dropout)

    def fuse(self, knowledge: Tensor, profile: Tensor, history: Tensor) -> Tensor:
        return self.profile_gate(profile, self.knowledge_gate(knowledge, history))

    def forward(
        self, states: Tensor, visible: Tensor | None, past: list[Any] | None, sources: list[Source]
    ) -> tuple[Tensor, list[KeysValues]]:
        parts = zip(self.branches, past or [None] * 3, sources, strict=True)
        attended, cache = zip(*(branch(states, visible, own, source) for branch, own, source in parts), strict=True)
        states = self.fuse(*attended)
        return self.norm(states + self.dropout(self.feed_forward(states))), list(cache)


@register_planner("tcp")
class TcpPlanner(PathWriter):
    spelling, direction, next_step_only = "tcp", "backward", False
    takes_shortlist = True

    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__(config)
        self.knowledge = AutoModel.from_config(config.encoder, trust_remote_code=False)
        self.history = AutoModel.from_config(config.encoder, trust_remote_code=False)
        self.hops = nn.Embedding(FAR + 1, config.hidden_size)
        self.profile = ProfileMemory(None if config.shortlist else config.encoder.vocab_size, config.hidden_size)
        stack = DecoderStack(layer_size(config), config.decoder_layers, config.max_path_length, TcpLayer)
        self.decoder = PathDecoder(config, stack)
        self.post_init()

    def encode(
        self,
        target_ids: Tensor,
        knowledge_ids: Tensor,
        knowledge_hops: Tensor,
        knowledge_mask: Tensor,
        history_ids: Tensor,
        history_mask: Tensor,
        profile_ids: Tensor,
        shortlist_ids: Tensor | None = None,
    ) -> Decoding:
        padding, stack = self.config.pad_token_id, self.decoder.stack
        knowledge = self.knowledge(input_ids=knowledge_ids, attention_mask=knowledge_mask).last_hidden_state
        knowledge = knowledge + self.hops(knowledge_hops)
        history = self.history(input_ids=history_ids, attention_mask=history_mask).last_hidden_state
        in_profile = profile_ids != padding
        shortlist = None if shortlist_ids is None else Shortlist(shortlist_ids, self.knowledge.get_input_embeddings())
        if shortlist:
            knowledge, history = shortlist.linked(knowledge, knowledge_ids), shortlist.linked(history, history_ids)
        profile = self.profile(profile_ids, in_profile, average_pool(history, history_mask), shortlist).to(
            history.dtype
        )

        memory = Memory(history, history_mask, target=slice(0), shortlist=shortlist)
        target = self.decoder.vocabulary.embed(target_ids, memory) + stack.positions.weight[1 : 1 + target_ids.shape[1]]  # type: ignore[arg-type]
        weights = target_weights(knowledge, target, target_ids != padding)
        sources = (knowledge, knowledge_mask, weights), (profile, in_profile.any(dim=-1)), (history, history_mask)
        read = [[each.read(*own) for each, own in zip(layer.branches, sources, strict=True)] for layer in stack.layers]
        return Decoding(self.decoder, memory, read)
