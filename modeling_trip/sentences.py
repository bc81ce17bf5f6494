"""The frozen sentence encoder, which embeds each text once."""

from collections import OrderedDict
from collections.abc import Sequence
from threading import Lock

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, PreTrainedConfig

from .tokens import Ids, length_mask, pad

CACHED_TEXTS = 50_000
TEXTS_A_PASS = 64
_cache_lock = Lock()


class SentenceEncoder(nn.Module):
    def __init__(self, config: PreTrainedConfig) -> None:
        super().__init__()
        self.model = AutoModel.from_config(config, trust_remote_code=False)
        self.capacity = CACHED_TEXTS
        self._cache: OrderedDict[Ids, Tensor] = OrderedDict()

    def forward(self, texts: Sequence[Ids]) -> Tensor:
        """[texts, size]: the mean of each text's states, standardised. The empty text gives zeros."""
        with _cache_lock:
            missing = sorted({text for text in texts if text not in self._cache}, key=lambda t: (len(t), t))
            if missing and not missing[0]:
                self._cache[missing.pop(0)] = torch.zeros(self.model.config.hidden_size)
            for start in range(0, len(missing), TEXTS_A_PASS):
                chunk = missing[start : start + TEXTS_A_PASS]
                self._cache.update(zip(chunk, map(Tensor.clone, self._embed(chunk)), strict=True))
            embeddings = torch.stack([self._cache[text] for text in texts])
            for text in texts:
                self._cache.move_to_end(text)
            while len(self._cache) > self.capacity:
                self._cache.popitem(last=False)
        return embeddings.to(self.model.device, self.model.dtype)

    @torch.no_grad()
    def _embed(self, texts: Sequence[Ids]) -> Tensor:
        device = self.model.device
        mask = length_mask(texts).to(device)
        # A cached value must not depend on the mode or the precision of the call that first asked for it.
        with torch.autocast(device.type, enabled=False):
            states = self.model.eval()(input_ids=pad(texts).to(device), attention_mask=mask).last_hidden_state
        summed = (states.float() * mask[..., None]).sum(dim=1)
        return (functional.normalize(summed, dim=-1) * summed.shape[-1] ** 0.5).cpu()
