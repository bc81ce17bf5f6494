"""A planner of your own. This file then takes the place of the `trip` command:

python own_planner.py train planner DATA --out runs/bag --recipe mgcg --architecture bag
"""

from torch import nn

from modeling_trip.baselines import StepClassifier, register_planner
from modeling_trip.cli import main


@register_planner("bag")
class BagOfWords(StepClassifier):
    def __init__(self, config):
        super().__init__(config)
        self.words = nn.EmbeddingBag(config.encoder.vocab_size, config.hidden_size, padding_idx=config.pad_token_id)
        self.post_init()

    def encode(self, context_ids):
        return self.words(context_ids)


if __name__ == "__main__":
    main()
