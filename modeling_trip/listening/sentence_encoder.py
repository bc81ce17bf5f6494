"""The frozen sentence encoder, which embeds each text once."""

from collections.abc import Collection, Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from ..acceleration.fingerprints import fingerprint
from ..acceleration.packing import packed
from ..data.caching import MEGABYTE, ByteCache
from ..data.tokens import Ids, length_mask, pad, passes


class SentenceEncoder(nn.Module):
    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        self.model = model
        self.cache = ByteCache(48 * MEGABYTE)
        self._cached_from: object = None

    def forward(self, texts: Sequence[Ids]) -> Tensor:
        """[texts, size]: the standardised mean of each text's last states. The empty text gives zeros."""
        self._forget_if_edited()
        known = {text: self.cache.get(text) for text in texts} | {(): torch.zeros(self.model.config.hidden_size)}
        missing = {text for text, embedding in known.items() if embedding is None}
        known |= {text: embedding for text, embedding, _, _ in self._encode(missing)}
        return torch.stack([known[text] for text in texts]).to(self.model.device, self.model.dtype)

    def token_states(self, texts: Collection[Ids], layers: Sequence[int]) -> dict[Ids, Tensor]:
        """For each text, [tokens, layers * size]. The same pass gives its embedding, which `forward` then finds."""
        self._forget_if_edited()
        return {
            text: torch.cat([hidden[layer][row, : len(text)] for layer in layers], dim=-1).float().cpu()
            for text, _, hidden, row in self._encode(set(texts))
        }

    def _encode(self, texts: set[Ids]) -> Iterator[tuple[Ids, Tensor, Sequence[Tensor], int]]:
        """Caches each text's embedding. Yields both, the states of its pass in every layer, and its row in them."""
        model, ordered = self.model, sorted(texts, key=lambda text: (len(text), text))
        if ordered and model.training:
            model.eval()
        for rows in passes(list(map(len, ordered)), model.device):
            chunk = ordered[rows]
            mask = length_mask(chunk).to(model.device)
            # A cached value must not depend on the mode or the precision of the call that first asked for it.
            with torch.no_grad(), torch.autocast(model.device.type, enabled=False), packed(model):
                output = model(input_ids=pad(chunk).to(model.device), attention_mask=mask, output_hidden_states=True)
            summed = (output.last_hidden_state.float() * mask[..., None]).sum(dim=1)
            embeddings = (functional.normalize(summed, dim=-1) * summed.shape[-1] ** 0.5).cpu()
            for row, text in enumerate(chunk):
                if (embedding := self.cache.get(text)) is None:
                    self.cache.put(text, embedding := embeddings[row].clone())
                yield text, embedding, output.hidden_states, row

    def _forget_if_edited(self) -> None:
        if (weights := fingerprint(self.model)) != self._cached_from:
            self.cache.clear()
            self._cached_from = weights
