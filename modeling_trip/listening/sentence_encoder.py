"""The frozen sentence encoder, which embeds each text once."""

from collections import OrderedDict
from collections.abc import Sequence
from threading import Lock

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, PreTrainedConfig, PreTrainedModel

from ..acceleration.fingerprints import fingerprint
from ..acceleration.packing import packed
from ..data.tokens import Ids, length_mask, pad, passes

CACHED_TEXTS = 50_000
LAST, MIDDLE = 0, 1  # the last layer holds what a text is about; the middle one is better on "yes" and "not"
_cache_lock = Lock()


class SentenceEncoder(nn.Module):
    def __init__(self, config: PreTrainedConfig) -> None:
        super().__init__()
        self.model = AutoModel.from_config(config, trust_remote_code=False)
        self.capacity = CACHED_TEXTS
        self._cache: OrderedDict[Ids, Tensor] = OrderedDict()
        self._cached_from: object = None

    def forward(self, texts: Sequence[Ids], layer: int = LAST) -> Tensor:
        """[texts, size]. The empty text gives zeros."""
        with _cache_lock:
            if (weights := fingerprint(self.model)) != self._cached_from:
                self._cache, self._cached_from = OrderedDict(), weights
            missing = sorted({text for text in texts if text not in self._cache}, key=lambda t: (len(t), t))
            if missing and not missing[0]:
                self._cache[missing.pop(0)] = torch.zeros(2, self.model.config.hidden_size)
            self._cache.update(zip(missing, embed(self.model, missing), strict=True))
            embeddings = torch.stack([self._cache[text] for text in texts])[:, layer]
            for text in texts:
                self._cache.move_to_end(text)
            while len(self._cache) > self.capacity:
                self._cache.popitem(last=False)
        return embeddings.to(self.model.device, self.model.dtype)


@torch.no_grad()
def embed(model: PreTrainedModel, texts: Sequence[Ids]) -> list[Tensor]:
    """For each text, [2, size]: the standardised means of its states in the LAST and the MIDDLE layer."""
    embeddings: list[Tensor] = []
    if texts and model.training:
        model.eval()
    for rows in passes(list(map(len, texts)), model.device):
        chunk = texts[rows]
        mask = length_mask(chunk).to(model.device)
        # A cached value must not depend on the mode or the precision of the call that first asked for it.
        with torch.autocast(model.device.type, enabled=False), packed(model):
            output = model(input_ids=pad(chunk).to(model.device), attention_mask=mask, output_hidden_states=True)
        states = torch.stack([output.last_hidden_state, output.hidden_states[len(output.hidden_states) // 2]], dim=1)
        summed = (states.float() * mask[:, None, :, None]).sum(dim=2)
        embeddings += map(Tensor.clone, (functional.normalize(summed, dim=-1) * summed.shape[-1] ** 0.5).cpu())
    return embeddings
