"""KERS's planner as section 6.2 of the TRIP paper describes it: a Transformer that writes the next step."""

from torch import Tensor, nn

from ..configuration import TripPlannerConfig
from ..planner.decoders import Decoding, PathDecoder
from ..planner.encoders import Memory, layer_size
from ..planner.layers import Layer
from ..planner.shortlist import Shortlist
from .base import PathWriter, register_planner


@register_planner("kers")
class KersPlanner(PathWriter):
    spelling = "one-text"
    takes_shortlist = True

    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__(config)
        self.embedding = nn.Embedding(config.encoder.vocab_size, config.hidden_size)
        self.positions = nn.Embedding(config.encoder.max_position_embeddings, config.hidden_size)
        self.layers = nn.ModuleList(Layer(layer_size(config)) for _ in range(config.context_layers))
        self.norm = nn.LayerNorm(config.hidden_size)
        self.decoder = PathDecoder(config)
        self.post_init()

    def encode(self, context_ids: Tensor, context_mask: Tensor, shortlist_ids: Tensor | None = None) -> Decoding:
        states = self.embedding(context_ids) + self.positions.weight[: context_ids.shape[1]]
        for layer in self.layers:
            states, _ = layer(states, context_mask[:, None])
        states, shortlist = (
            self.norm(states),
            None if shortlist_ids is None else Shortlist(shortlist_ids, self.embedding),
        )
        if shortlist:
            states = shortlist.linked(states, context_ids)
        return Decoding(self.decoder, Memory(states, context_mask, target=slice(0), shortlist=shortlist))
