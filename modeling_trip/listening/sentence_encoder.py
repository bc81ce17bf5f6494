"""The frozen sentence encoder, which embeds each text once."""

from collections.abc import Collection, Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from ..acceleration.fingerprints import fingerprint
from ..acceleration.packing import packed
from ..acceleration.unpadded import hidden_states
from ..data.caching import MEGABYTE, ByteCache
from ..data.tokens import Ids, passes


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
        for chunk, embeddings, _ in self._encode(missing):
            known.update(zip(chunk, embeddings, strict=True))
        return torch.stack([known[text] for text in texts]).to(self.model.device, self.model.dtype)

    def token_states(self, texts: Collection[Ids], layers: Sequence[int]) -> dict[Ids, Tensor]:
        """For each text, [tokens, layers * size]. The same pass gives its embedding, which `forward` then finds."""
        self._forget_if_edited()
        found: dict[Ids, Tensor] = {}
        for chunk, _, hidden in self._encode(set(texts)):
            states = torch.cat([hidden[layer] for layer in layers], dim=-1).float().cpu()
            found.update(zip(chunk, states.split(list(map(len, chunk))), strict=True))
        return found

    def _encode(self, texts: set[Ids]) -> Iterator[tuple[list[Ids], list[Tensor], list[Tensor]]]:
        """Caches each text's embedding. For each pass, yields its texts, their embeddings and its `hidden_states`."""
        if not texts:
            return
        model, ordered = self.model, sorted(texts, key=lambda text: (len(text), text))
        if model.training:
            model.eval()
        lengths, device = list(map(len, ordered)), model.device
        for rows in passes(lengths, device):
            # A cached value must not depend on the mode or the precision of the call that first asked for it.
            with torch.inference_mode(), torch.autocast(device.type, enabled=False), packed(model):
                hidden = hidden_states(model, ordered[rows])
            summed = torch.stack([own.sum(dim=0) for own in hidden[-1].float().cpu().split(lengths[rows])])
            embeddings = functional.normalize(summed, dim=-1) * summed.shape[-1] ** 0.5
            yield ordered[rows], list(map(self._kept, ordered[rows], embeddings)), hidden

    def _kept(self, text: Ids, embedding: Tensor) -> Tensor:
        if (known := self.cache.get(text)) is None:
            self.cache.put(text, known := embedding.clone())
        return known

    def _forget_if_edited(self) -> None:
        if (weights := fingerprint(self.model)) != self._cached_from:
            self.cache.clear()
            self._cached_from = weights
