"""A bot: a planner and a generator in one checkpoint."""

from typing import Any

import torch
from transformers import AutoModel

from .checkpoint.saving import CheckpointModel
from .configuration import TripBotConfig
from .planner.model import Planner, PlannerOutput, TripPlanner
from .replies.generator import TripGenerator


class TripBot(CheckpointModel):
    """A planner and a generator in one checkpoint. The pipeline joins their work."""

    config_class = TripBotConfig
    main_input_name = "target_ids"
    _supports_sdpa = True

    def __init__(self, config: TripBotConfig) -> None:
        super().__init__(config)
        is_own = config.planner.model_type == TripPlanner.config_class.model_type  # remote code has no Auto class
        self.planner = TripPlanner(config.planner) if is_own else AutoModel.from_config(config.planner)
        self.generator = TripGenerator(config.generator)
        self.post_init()

    @classmethod
    def of(cls, planner: Planner, generator: TripGenerator) -> "TripBot":
        planner.config.name_or_path = ""  # or the bot's checkpoint would name the local folder that it came from
        with torch.device("meta"):
            bot = cls(TripBotConfig(planner=planner.config, generator=generator.config))
        bot.planner, bot.generator = planner, generator
        return bot.eval()

    def generate(self, **inputs: Any) -> PlannerOutput:
        """Plan, as the planner alone would."""
        return self.planner.generate(**inputs)
