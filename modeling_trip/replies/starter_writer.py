"""The writer that ships with the package: a small pretrained model, and a low-rank change to its weights."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from transformers import AutoModelForCausalLM, GenerationConfig, PreTrainedTokenizerBase

from ..checkpoint.loading import load_pretrained, load_tokenizer, read_into_memory
from ..configuration import TripGeneratorConfig
from ..options import PromptSettings
from .generator import TripGenerator

UP, DOWN = ".up", ".down"  # a layer's weight changes by up @ down


def writer_settings(adapter: Path) -> dict[str, Any]:
    """Its backbone, the settings of its prompt and its reply, its drafter and its history."""
    with safe_open(adapter, "pt") as file:
        return json.loads(file.metadata()["settings"])


def load_starter_generator(
    adapter: Path, **hub_options: Any
) -> tuple[TripGenerator, PreTrainedTokenizerBase, PromptSettings]:
    settings = writer_settings(adapter)
    backbone = load_pretrained(AutoModelForCausalLM, settings["backbone"], dtype=torch.float32, **hub_options)
    with safe_open(adapter, "pt") as file, torch.no_grad():
        for name, weight in read_into_memory(backbone).named_parameters():
            if name + UP in file.keys():  # noqa: SIM118, as the file is no mapping
                weight.addmm_(file.get_tensor(name + UP).float(), file.get_tensor(name + DOWN).float())
    backbone.generation_config = GenerationConfig()
    fields = {"learned_facts": False, "reply": settings["reply"], "history": settings["history"]}
    with torch.device("meta"):
        generator = TripGenerator(TripGeneratorConfig(language_model=backbone.config, **fields))
    generator.language_model = backbone
    return generator.eval(), load_tokenizer(settings["backbone"], **hub_options), PromptSettings(**settings["prompt"])
