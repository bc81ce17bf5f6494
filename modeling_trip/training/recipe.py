"""Recipes: every setting of a training run, read from a YAML file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, model_validator

from ..errors import InputError, NoSuchModel, check
from ..options import MAX_NAME_TOKENS, STARTER, PromptSettings, ReplySettings, SearchOptions, is_starter

TYPICAL_TURNS = 20_000
ByLanguage = dict[Literal["en", "zh", "other"], str | None]
# Whoever sets one of these has a model of their own in mind.
OWN_MODEL = {"backbone", "backbones", "init_from", "from_scratch", "lora_rank", "frozen_layers", "train_embeddings"}
RECIPES = Path(__file__).with_name("recipes")


class Recipe(BaseModel):
    """The settings of the training loop. The values live in the YAML files."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
    kind: ClassVar[str]
    default: ClassVar[str]
    pretrained: ClassVar[str]  # the field that names the pretrained model

    init_from: str | None = Field(description="A checkpoint to fine-tune. It keeps its own architecture.")
    epochs: int | None = Field(ge=1, description="Passes over the training split. Unset: as suits its size.")
    typical_epochs: float = Field(gt=0, description="Unset epochs are this for 20,000 turns; half for 4 times as many.")
    max_steps: int | None = Field(ge=1, description="Stop after this many optimiser steps.")
    max_train_turns: int | None = Field(ge=1, description="Train on this many turns, drawn at random.")
    max_dev_turns: int | None = Field(ge=1, description="Score on this many turns of dev, drawn at random.")
    batch_size: int = Field(ge=1, description="Samples an optimiser step, over all processes together.")
    gradient_accumulation_steps: int = Field(ge=1, description="Split each batch into this many passes.")
    learning_rate: float = Field(gt=0, description="The peak rate, which then falls linearly to zero.")
    warmup_steps: int = Field(ge=0, description="Steps up to the peak rate; at most half of the run.")
    weight_decay: float = Field(ge=0, description="AdamW's decay of the weight matrices.")
    average_decay: float = Field(ge=0, lt=1, description="Keep a moving average of the weights; 0 keeps the latest.")
    max_grad_norm: float = Field(gt=0, description="Clip the gradient to this norm.")
    mixed_precision: Literal["no", "bf16", "fp16", "auto"] | None = Field(
        description="no, bf16, fp16, or auto: bf16 where the hardware has it. Unset: the launcher's choice."
    )
    seed: int = Field(ge=0, lt=2**32, description="Decides the initial weights, the order and all sampling.")
    eval_steps: int | None = Field(ge=1, description="Score on dev this often. Unset: after each epoch.")
    save_steps: int = Field(ge=1, description="Save the state to resume from this often.")
    report_to: str | None = Field(description="Accelerate trackers, with commas: tensorboard,wandb.")

    def epochs_for(self, turns: int) -> int:
        return self.epochs or max(1, round(self.typical_epochs * (TYPICAL_TURNS / turns) ** 0.5))

    def suited_to(self, turns: int, language: str) -> Self:
        """The recipe with what it leaves to the data settled."""
        if (model := getattr(self, self.pretrained)) == "auto":
            model = getattr(self, f"{self.pretrained}s")[language]
        if model is None:
            raise NoSuchModel(
                f"this recipe has no {self.pretrained} for language '{language}': give --{self.pretrained}"
            )
        return self.model_copy(update={"epochs": self.epochs_for(turns), self.pretrained: model})

    @classmethod
    def load(cls, source: str | Path | None = None, **changes: Any) -> Self:
        """A built-in recipe by name, or a YAML file, with `changes` on top."""
        source = str(source or cls.default)
        return check(cls, _merge(cls._read(source, ()), changes), f"recipe {source}")

    @classmethod
    def _read(cls, source: str, readers: tuple[Path, ...]) -> dict[str, Any]:
        """A file holds what it changes in the recipe that it `extends`, or else in the default one."""
        built_in = {path.stem: path for path in sorted((RECIPES / cls.kind).glob("*.yaml"))}
        path = built_in.get(source) or (readers[-1].parent if readers else Path()) / source
        if not path.is_file():
            raise InputError(f"recipe {source}: neither a file nor a {cls.kind} recipe ({', '.join(built_in)})")
        if path.resolve() in readers:
            raise InputError(f"{path}: the recipe extends itself")
        fields = read_yaml(path)
        if fields.get("mixed_precision") is False:  # YAML reads a bare no as false
            fields["mixed_precision"] = "no"
        if source == cls.default:
            return fields
        return _merge(cls._read(str(fields.pop("extends", cls.default)), (*readers, path.resolve())), fields)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        fields = yaml.safe_load(path.read_bytes()) or {}
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(fields, dict):
        raise InputError(f"{path}: expected lines of 'field: value'")
    return fields


def _merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for name, value in changes.items():
        both_nested = isinstance(value, dict) and isinstance(base.get(name), dict)
        merged[name] = base[name] | value if both_nested else value
    return merged


class PlannerRecipe(Recipe):
    kind = "planner"
    default = "grounded"
    pretrained = "encoder"

    architecture: str = Field(description="trip, a baseline (tcp, bert, mgcg, kers), or a planner that you registered.")
    spelling: Literal["grounded", "wordpiece"] = Field(description="What a decoding position stands for.")
    encoder: str = Field(description="The pretrained encoder's folder or Hub id, or auto: by the data's language.")
    encoders: ByLanguage
    hidden_size: int = Field(ge=1, description="The layers' width. With word pieces, it is the encoder's.")
    num_attention_heads: int = Field(ge=1, description="Heads in each layer.")
    intermediate_size: int = Field(ge=1, description="The width inside each feed-forward block.")
    context_layers: int = Field(ge=0, description="Grounded and kers: the encoder's layers.")
    decoder_layers: int = Field(ge=1, description="Layers in each decoder.")
    dropout: float = Field(ge=0, lt=1, description="Dropout in the layers that are trained.")
    name_dropout: float = Field(ge=0, le=1, description="Grounded: the share of topics trained on unnamed.")
    history_dropout: float = Field(ge=0, le=1, description="Grounded: the share of older utterances left blank.")
    utterance_dropout: float = Field(ge=0, lt=1, description="Grounded: dropout on the utterances' embeddings.")
    max_steps_in_plan: int = Field(ge=2, description="Grounded: the longest plan.")
    mention_hops: bool | None = Field(
        description="Grounded: tell each topic how far it lies from what was named. Unset: on large graphs."
    )
    max_topics: int = Field(ge=1, description="Grounded: candidate topics a turn.")
    max_path_tokens: int = Field(ge=2 * MAX_NAME_TOKENS + 3, description="Word pieces: the longest path.")
    max_context_tokens: int = Field(ge=16, description="Word pieces: the longest context.")
    compact_context: bool = Field(description="Word pieces: fill the context with the likeliest topics first.")
    shortlist: bool = Field(description="Word pieces: write only a sample's own pieces, by the encoder's embeddings.")
    encoder_layers: int | None = Field(ge=1, description="Word pieces: keep this many of the encoder's lowest layers.")
    train_embeddings: bool = Field(description="Word pieces: also train the encoder's token embeddings.")
    encoder_rate_factor: float = Field(gt=0, description="Word pieces: the encoder's share of learning_rate.")
    backward_decoder: bool = Field(description="Have the target-to-present decoder.")
    forward_decoder: bool = Field(description="Have the present-to-target decoder.")
    gap_weight: float = Field(ge=0, description="β of Eq. 12; 0 turns the gap loss off.")
    contrastive_weight: float = Field(ge=0, description="γ of Eq. 12; 0 turns the contrastive loss off.")
    contrastive_temperature: float = Field(gt=0, description="τ of Eq. 9 and 10.")
    negatives: int = Field(ge=0, description="False targets a sample, drawn anew each epoch.")
    chat_model: str | None = Field(description="starter, or a chat model's Hub id: what replies if no other is given.")
    search: SearchOptions

    @model_validator(mode="after")
    def _can_be_built(self) -> Self:
        from ..baselines import PLANNERS  # it imports torch, and `trip --help` reads this file

        if self.architecture not in PLANNERS:
            raise ValueError(f"architecture '{self.architecture}' is not one of {', '.join(PLANNERS)}")
        if self.architecture != "trip" and self.spelling != "wordpiece":
            raise ValueError(f"architecture '{self.architecture}' needs spelling wordpiece, as in recipe bert")
        if not (self.backward_decoder or self.forward_decoder):
            raise ValueError("a planner needs backward_decoder or forward_decoder")
        if self.search.rank and not getattr(self, f"{self.search.rank}_decoder"):
            raise ValueError(f"rank '{self.search.rank}' needs {self.search.rank}_decoder")
        if self.hidden_size % self.num_attention_heads:
            raise ValueError("hidden_size must be a multiple of num_attention_heads")
        return self


class GeneratorRecipe(Recipe):
    kind = "generator"
    default = "prompt"
    pretrained = "backbone"

    backbone: str = Field(description="A causal or encoder-decoder model's folder or Hub id, or auto: by language.")
    backbones: ByLanguage
    from_scratch: dict[str, int | float] | None  # the backbone's configuration with these changes, and random weights
    dropout: float | None = Field(ge=0, lt=1, description="The backbone's dropout. Unset: its own.")
    train_embeddings: bool = Field(description="Also train the token embeddings and the output layer.")
    frozen_layers: int = Field(ge=0, description="Leave this many of the lowest layers as they are, to train faster.")
    lora_rank: int = Field(ge=0, description="Train LoRA adapters of this rank; 0 fine-tunes in full.")
    fact_epochs: int = Field(ge=0, description="Epochs of the fact scorer; 0 chooses facts by similarity.")
    training_fact_probability: float = Field(ge=0, le=1, description="min_fact_probability during training.")
    plan_model_layers: int = Field(ge=0, description="Layers of the plan model for plan control; 0 is none.")
    plan_model_size: int = Field(ge=1, description="The plan model's width.")
    plan_model_heads: int = Field(ge=1, description="Heads in each of the plan model's layers.")
    plan_loss_weight: float = Field(ge=0, description="The weight of the plan model's loss.")
    prompt: PromptSettings
    reply: ReplySettings
    _given: set[str] | None = None  # the fields that were set, if no recipe was named

    @classmethod
    def load(cls, source: str | Path | None = None, **changes: Any) -> Self:
        """With no recipe named, the starter's writer is fine-tuned by its own, and English data gets `prompt-lora`."""
        recipe = super().load(source or (STARTER if is_starter(changes.get("init_from")) else None), **changes)
        recipe._given = None if source else set(changes)
        return recipe

    def suited_to(self, turns: int, language: str) -> Self:
        if language == "en" and self._given is not None:
            plain = self.load(self.default)
            changes = {name: value for name, value in self if name in self._given or value != getattr(plain, name)}
            if OWN_MODEL.isdisjoint(changes):
                return self.load("prompt-lora").model_copy(update=changes).suited_to(turns, language)
        return super().suited_to(turns, language)

    @model_validator(mode="after")
    def _can_be_built(self) -> Self:
        if self.reply.control_step_size and not self.plan_model_layers:
            raise ValueError("control_step_size needs plan_model_layers above 0")
        if self.plan_model_size % self.plan_model_heads:
            raise ValueError("plan_model_size must be a multiple of plan_model_heads")
        return self
