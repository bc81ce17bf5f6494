"""Packing a trained generator as the starter's writer."""

import json
from pathlib import Path

import torch
from safetensors.torch import save
from transformers import AutoModelForCausalLM

from ..checkpoint.loading import load_checkpoint, load_pretrained
from ..checkpoint.saving import SHIPPED_WRITER
from ..data.splits import load_split
from ..knowledge.turn import Turn
from ..replies.drafts import Drafter
from ..replies.starter_writer import DOWN, UP
from .answered import AnsweredSample, labelled_brief


def pack(checkpoint: str | Path, data: str | Path, adapter: Path = SHIPPED_WRITER, backbone: str | None = None) -> None:
    """Training merged its adapters into the weights. Their difference from the backbone's gives them back.

    The drafter learns from `data`, which the generator was trained on.
    """
    bot, processor = load_checkpoint(checkpoint)
    config = bot.generator.config
    recipe = config.history[-1]["recipe"]
    backbone = backbone or recipe["backbone"]
    before, rank = load_pretrained(AutoModelForCausalLM, backbone, dtype=torch.float32), recipe["lora_rank"]
    factors = {}
    torch.manual_seed(0)
    for name, weight in bot.generator.language_model.named_parameters():
        if (change := (weight - before.get_parameter(name)).detach()).any():
            left, values, right = torch.svd_lowrank(change, q=rank + 4)
            for suffix, factor in ((UP, left * values.sqrt()), (DOWN, right * values.sqrt())):
                kept = factor[:, :rank] if suffix == UP else factor[:, :rank].T
                factors[name + suffix] = kept.half().contiguous()
    settings = {"backbone": backbone, "prompt": processor.prompting, "reply": config.reply, "history": config.history}
    adapter.write_bytes(save(factors, {"settings": json.dumps(settings | {"drafter": _drafter(data)._asdict()})}))


def _drafter(data: str | Path) -> Drafter:
    split = load_split(data, "train", AnsweredSample)
    pairs = zip(split.samples, split.plans, strict=True)
    return Drafter.learn((labelled_brief(each, Turn.of(each), plan), each.response or "") for each, plan in pairs)
