"""The planner's losses (TRIP, Eq. 5 to 10). Each gives one value a sample, whatever else is in the batch."""

import torch
from torch import Tensor
from torch.nn import functional


def negative_log_likelihood(logits: Tensor, labels: Tensor, counted: Tensor) -> Tensor:
    """Eq. 5: -log p(path), over the `counted` positions. [batch, length, tokens] to [batch]."""
    labels = labels.masked_fill(~counted, -100)
    logits = logits.to(torch.promote_types(logits.dtype, torch.float32))
    losses = functional.cross_entropy(logits.flatten(0, 1), labels.flatten(), reduction="none")
    return losses.view_as(labels).sum(dim=1)


def average_pool(vectors: Tensor, mask: Tensor) -> Tensor:
    """The pooling of Eq. 7. [..., length, width] to [..., width]; zeros where the mask is empty."""
    return (vectors.float() * mask[..., None]).sum(dim=-2) / mask.sum(dim=-1, keepdim=True).clamp(min=1)


def gap(backward: Tensor, forward: Tensor) -> Tensor:
    """Eq. 8: the L2 distance between pooled paths. [..., width] to [...]."""
    return torch.linalg.vector_norm(backward - forward, dim=-1)


def contrastive(anchor: Tensor, positive: Tensor, negatives: Tensor, is_negative: Tensor, temperature: float) -> Tensor:
    """Eq. 9 and 10, with the positive in the denominator too, as in the authors' code.

    `anchor` and `positive` are [batch, width], `negatives` [batch, k, width] and `is_negative` [batch, k].
    A sample without negatives has no loss.
    """
    options = torch.cat([positive[:, None], negatives], dim=1)
    similarity = functional.cosine_similarity(anchor[:, None], options, dim=-1) / temperature
    exists = functional.pad(is_negative, (1, 0), value=True)
    return -similarity.masked_fill(~exists, -torch.inf).log_softmax(dim=1)[:, 0]
