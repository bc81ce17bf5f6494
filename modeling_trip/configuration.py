"""What a checkpoint says about its models."""

from pathlib import Path
from typing import Any

from transformers import AutoConfig, PreTrainedConfig
from transformers.configuration_utils import SubConfigSpec

from .errors import InputError

FORMAT_VERSION = 2
PACKAGE_ROOT = Path(__file__).parent
IS_REMOTE_CODE = __name__.startswith("transformers_modules")  # this is a checkpoint's own copy of the code


class VersionedConfig(PreTrainedConfig):
    format_version: int = FORMAT_VERSION

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version > FORMAT_VERSION:
            raise InputError(
                f"this checkpoint has format {self.format_version}, and this trip-dialogue reads up to "
                f"{FORMAT_VERSION}: upgrade the package"
            )
        self.format_version = FORMAT_VERSION  # an earlier format opens as it is, and is saved in this one
        # With these the stock pipeline demands trust_remote_code, even where the package is installed.
        if not IS_REMOTE_CODE:
            kwargs.pop("custom_pipelines", None)
            kwargs.pop("auto_map", None)
        super().__post_init__(**kwargs)


class TripPlannerConfig(VersionedConfig):
    """`encoder` is the frozen sentence encoder for the "grounded" spelling, and each BERT for "wordpiece"."""

    model_type = "trip_planner"
    sub_configs_defaults = {"encoder": SubConfigSpec(config_class=AutoConfig, model_type="bert")}

    encoder: Any = None
    spelling: str = "grounded"
    hidden_size: int = 128
    num_attention_heads: int = 4
    intermediate_size: int = 256
    context_layers: int = 2
    decoder_layers: int = 2
    dropout: float = 0.0
    max_path_length: int = 25
    backward_decoder: bool = True
    forward_decoder: bool = True
    mention_hops: bool = False  # a topic is told how far it lies from what was named
    shortlist: bool = False  # the decoders choose among a sample's own word pieces, by the encoder's embeddings

    gap_weight: float = 0.1
    contrastive_weight: float = 1.0
    contrastive_temperature: float = 0.1

    search: dict | None = None  # defaults for the options of `generate`
    chat_model: str | None = None  # "starter", or the Hub id of a model to write the replies, where no other is given
    history: list | None = None  # for the card: each training run's data, recipe and scores

    pad_token_id: int = 0
    bos_token_id: int = 1
    eos_token_id: int = 2
    unknown_token_id: int | None = None
    step_token_id: int | None = None
    separator_token_id: int | None = None
    label_counts: list | None = None  # of actions and of topics, for a planner that classifies


class TripGeneratorConfig(VersionedConfig):
    model_type = "trip_generator"
    sub_configs_defaults = {"language_model": SubConfigSpec(config_class=AutoConfig, model_type="gpt2")}

    language_model: Any = None
    learned_facts: bool = True
    plan_model_layers: int = 0
    plan_model_size: int = 192
    plan_model_heads: int = 8
    plan_loss_weight: float = 0.1

    reply: dict | None = None  # defaults for the options of a reply
    history: list | None = None


class TripBotConfig(VersionedConfig):
    model_type = "trip_bot"
    sub_configs_defaults = {
        "planner": SubConfigSpec(config_class=TripPlannerConfig),
        "generator": SubConfigSpec(config_class=TripGeneratorConfig),
    }

    planner: Any = None
    generator: Any = None

    def __post_init__(self, **kwargs: Any) -> None:
        if isinstance(self.planner, dict) and self.planner["model_type"] != TripPlannerConfig.model_type:
            self.planner = AutoConfig.for_model(**self.planner)
        super().__post_init__(**kwargs)


def has_remote_code(config: PreTrainedConfig) -> bool:
    """Whether a checkpoint's own copy of the code is all that it needs. A baseline needs the package."""
    return getattr(config, "planner", config).model_type == TripPlannerConfig.model_type
