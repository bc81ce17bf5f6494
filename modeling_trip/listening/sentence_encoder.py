"""The frozen sentence encoder, which embeds each text once."""

from collections import OrderedDict
from collections.abc import Collection, Iterable, Iterator, Sequence
from threading import Lock

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from ..acceleration.fingerprints import fingerprint
from ..acceleration.packing import packed
from ..data.tokens import Ids, length_mask, pad, passes

CACHED_TEXTS = 50_000
_cache_lock = Lock()


class SentenceEncoder(nn.Module):
    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        self.model = model
        self.capacity = CACHED_TEXTS
        self._cache: OrderedDict[Ids, Tensor] = OrderedDict()
        self._cached_from: object = None

    def forward(self, texts: Sequence[Ids]) -> Tensor:
        """[texts, size]: the standardised mean of each text's last states. The empty text gives zeros."""
        with _cache_lock:
            self._forget_if_edited()
            if () in texts:
                self._cache[()] = torch.zeros(self.model.config.hidden_size)
            for _ in self._encode({text for text in texts if text not in self._cache}):
                pass
            embeddings = torch.stack([self._cache[text] for text in texts])
            self._keep(texts)
        return embeddings.to(self.model.device, self.model.dtype)

    def token_states(self, texts: Collection[Ids], layers: Sequence[int]) -> dict[Ids, Tensor]:
        """For each text, [tokens, layers * size]. The same pass gives its embedding, which `forward` then finds."""
        with _cache_lock:
            self._forget_if_edited()
            states = {
                text: torch.cat([hidden[layer][row, : len(text)] for layer in layers], dim=-1).float().cpu()
                for text, hidden, row in self._encode(set(texts))
            }
            self._keep(states)
        return states

    def _encode(self, texts: set[Ids]) -> Iterator[tuple[Ids, Sequence[Tensor], int]]:
        """Caches each text's embedding. Yields the text, the states of its pass in every layer, and its row in them."""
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
                self._cache.setdefault(text, embeddings[row].clone())
                yield text, output.hidden_states, row

    def _forget_if_edited(self) -> None:
        if (weights := fingerprint(self.model)) != self._cached_from:
            self._cache, self._cached_from = OrderedDict(), weights

    def _keep(self, latest: Iterable[Ids]) -> None:
        for text in latest:
            self._cache.move_to_end(text)
        while len(self._cache) > self.capacity:
            self._cache.popitem(last=False)
