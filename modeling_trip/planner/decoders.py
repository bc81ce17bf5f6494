"""A path decoder (TRIP, Eq. 3 and 4), with a vocabulary for each path format."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..configuration import TripPlannerConfig
from .encoders import GroundedMemory, Memory, layer_size
from .layers import DecoderStack
from .losses import negative_log_likelihood
from .shortlist import ShortlistedPieces


class WordPieces(nn.Module):
    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__()
        self.embedding = nn.Embedding(config.encoder.vocab_size, config.hidden_size)
        self.output = nn.Linear(config.hidden_size, self.embedding.num_embeddings)
        self.never_written = [config.pad_token_id, config.bos_token_id]

    def embed(self, ids: Tensor, memory: Memory) -> Tensor:
        return self.embedding(ids)

    def logits(self, states: Tensor, memory: Memory, start: int) -> Tensor:
        logits = self.output(states).float()
        for token in self.never_written:  # a list of indices would be copied to the GPU at each step
            logits[..., token].fill_(-torch.inf)
        return logits


class Pointers(nn.Module):
    """Tokens are the sample's own actions and topics, which take turns."""

    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__()
        self.query = nn.Linear(config.hidden_size, config.hidden_size)

    def embed(self, ids: Tensor, memory: GroundedMemory) -> Tensor:
        return memory.as_read.gather(1, ids.unsqueeze(2).expand(-1, -1, memory.as_read.shape[2]))

    def logits(self, states: Tensor, memory: GroundedMemory, start: int) -> Tensor:
        """[batch, beams, length, width] at the positions from `start`, to [batch, beams, length, tokens]."""
        queries = self.query(states).flatten(1, 2) * states.shape[-1] ** -0.5
        logits = (queries @ memory.vocabulary.transpose(1, 2)).view(*states.shape[:3], -1).float()
        return logits.masked_fill(memory.is_banned[:, None, start : start + states.shape[2]], -torch.inf)


class PathDecoder(nn.Module):
    def __init__(self, config: TripPlannerConfig, stack: DecoderStack | None = None) -> None:
        super().__init__()
        pieces = ShortlistedPieces if config.shortlist else WordPieces
        self.vocabulary = Pointers(config) if config.spelling == "grounded" else pieces(config)
        self.stack = stack or DecoderStack(layer_size(config), config.decoder_layers, config.max_path_length)
        self.bos_token_id = config.bos_token_id


class Decoding:
    """One decoder at work on one batch. The memory's keys and values are computed once."""

    def __init__(self, decoder: PathDecoder, memory: Memory, memory_keys: list[Any] | None = None) -> None:
        self.vocabulary: Any = decoder.vocabulary  # of the kind that goes with the memory
        self.stack = decoder.stack
        self.bos_token_id = decoder.bos_token_id
        self.memory = memory
        self.memory_keys = memory_keys or decoder.stack.read(memory.states, memory.mask)
        self.past: list[Any] | None = None
        self.beams = 1  # of the previous step

    def inputs(self, paths: Tensor) -> Tensor:
        """What the decoder reads in order to write `paths` [..., length]."""
        return functional.pad(paths[..., :-1], (1, 0), value=self.bos_token_id)

    def states(self, inputs: Tensor, positions: Tensor | None = None, visible: Tensor | None = None) -> Tensor:
        """[batch, beams, length] to [batch, beams, length, width], in one pass."""
        states, _ = self.stack(self._embed(inputs), self.memory_keys, positions=positions, visible=visible)
        return states.unflatten(0, inputs.shape[:2])

    def logits(self, states: Tensor, start: int = 0) -> Tensor:
        return self.vocabulary.logits(states, self.memory, start)

    def loss(self, states: Tensor, paths: Tensor, counted: Tensor) -> Tensor:
        """Eq. 5 [batch], from the `states` [batch, 1, length, width] that write `paths` [batch, length]."""
        if (shortlist := self.memory.shortlist) is None:
            return negative_log_likelihood(self.logits(states)[:, 0], paths, counted)
        is_listed, places = (paths[..., None] == shortlist.ids[:, None]).max(dim=-1)
        logits = self.vocabulary.listed_logits(states[:, 0], shortlist)
        return negative_log_likelihood(logits, places, counted & is_listed)

    def step(self, paths: Tensor, parents: Tensor) -> Tensor:
        """Log-probabilities [batch, beams, tokens] of what follows `paths` [batch, beams, length].

        `parents` [batch, beams] names the beam of the previous call that each path extends by one token.
        """
        batch, beams, length = paths.shape
        if self.past is None:
            latest, past = functional.pad(paths, (1, 0), value=self.bos_token_id), None
        else:
            rows = parents if batch == 1 else parents + self.beams * torch.arange(batch, device=paths.device)[:, None]
            latest, past = paths[..., -1:], _select(self.past, rows.flatten())
        states, self.past = self.stack(self._embed(latest), self.memory_keys, past, length + 1 - latest.shape[2])
        self.beams = beams
        return self.logits(states[:, -1].view(batch, beams, 1, -1), length).squeeze(2).log_softmax(dim=-1)

    def _embed(self, ids: Tensor) -> Tensor:
        embeddings = self.vocabulary.embed(ids.flatten(1), self.memory)
        return embeddings.view(-1, ids.shape[-1], embeddings.shape[-1])


def _select(past: Any, rows: Tensor) -> Any:
    return past.index_select(0, rows) if isinstance(past, Tensor) else [_select(part, rows) for part in past]
