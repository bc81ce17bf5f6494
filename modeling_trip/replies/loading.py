"""From what a user gives as `generator=` to the writer of the replies."""

from pathlib import Path
from typing import Any

import torch
from transformers import PreTrainedModel, ProcessorMixin

from ..checkpoint.loading import load_checkpoint, load_config, load_pretrained, load_tokenizer, read_into_memory
from ..errors import InputError
from .chat_writer import LocalChat
from .facts import FactScorer
from .generator import language_model_class
from .remote_client import is_url
from .remote_writer import RemoteChat
from .tuned_writer import TunedWriter
from .writer import Writer


def load_writer(
    generator: str | Path | Writer | None, model: PreTrainedModel, processor: ProcessorMixin, **server: Any
) -> Writer | None:
    """`generator` if given, else the bot's own. Only the caller can name a server: a checkpoint never does."""
    own = getattr(model, "generator", None)
    if is_url(generator):
        return RemoteChat(str(generator), fact_scorer(model), **server)
    if server:
        raise InputError(f"option '{min(server)}' applies only when the generator is a server's URL")
    if generator is None:
        return None if own is None else TunedWriter(own, processor.prompter, processor.topic_sentences)
    if isinstance(generator, Writer):
        return generator

    config = load_config(generator, **model.hub_options)
    if config.model_type.startswith("trip_planner"):
        raise InputError(f"{generator}: this is a planner, and has no generator")
    if config.model_type == "trip_bot":
        bot, bot_processor = load_checkpoint(generator, **model.hub_options)
        return TunedWriter(bot.generator.to(model.device), bot_processor.prompter, bot_processor.topic_sentences)
    return load_chat_model(generator, model)


def load_chat_model(name: str | Path, model: PreTrainedModel) -> LocalChat:
    if is_url(name):
        raise InputError("a checkpoint cannot name a server as its chat model; only generator= can")
    config = load_config(name, **model.hub_options)
    # Half precision is slow on most CPUs, and makes a reply depend on its batch.
    dtype = torch.float32 if model.device.type == "cpu" else "auto"
    chat_model = load_pretrained(language_model_class(config), name, dtype=dtype, **model.hub_options)
    tokenizer = load_tokenizer(name, **model.hub_options)
    return LocalChat(read_into_memory(chat_model.to(model.device)), tokenizer, fact_scorer(model))


def fact_scorer(model: PreTrainedModel) -> FactScorer | None:
    return model.generator.fact_scorer if hasattr(model, "generator") else None
