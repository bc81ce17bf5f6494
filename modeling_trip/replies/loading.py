"""From what a user gives as `generator=` to the writer of the replies."""

from pathlib import Path
from typing import Any, TypeAlias

from transformers import Pipeline, PreTrainedModel, PreTrainedTokenizerBase, ProcessorMixin

from ..acceleration.int8_llama import Int8Llama
from ..checkpoint.loading import (
    LOADING_OPTIONS,
    load_checkpoint,
    load_config,
    load_pretrained,
    load_tokenizer,
    read_into_memory,
)
from ..checkpoint.saving import SHIPPED_WRITER
from ..errors import InputError
from ..options import STARTER, is_starter
from .brief_prompt import prompter_for
from .chat_writer import LocalChat
from .drafts import Drafter
from .facts import FactScorer
from .generator import language_model_class
from .local_writer import LocalWriter
from .remote_client import is_url
from .remote_writer import RemoteChat
from .starter_writer import load_starter_generator, writer_settings
from .tuned_writer import TunedWriter
from .writer import Writer

NOT_A_CHAT_MODEL = "generator_kwargs apply only when the generator is the name or folder of a chat model"
GeneratorSource: TypeAlias = (
    str | Path | Writer | PreTrainedModel | Pipeline | tuple[PreTrainedModel, PreTrainedTokenizerBase]
)
WIDENED_PARAMETERS = 2e9  # a larger model stays in its own precision, or it would take 6 bytes a weight


def load_writer(
    generator: GeneratorSource | None,
    model: PreTrainedModel,
    processor: ProcessorMixin,
    loading: dict[str, Any] | None = None,
    **server: Any,
) -> Writer | None:
    """`generator` if given, else the bot's own. Only the caller can name a server: a checkpoint never does.

    `loading` goes to `from_pretrained` of a local chat model.
    """
    own, is_name = getattr(model, "generator", None), isinstance(generator, str | Path) and not is_url(generator)
    if loading and not is_name:
        raise InputError(NOT_A_CHAT_MODEL)
    if is_url(generator):
        return RemoteChat(str(generator), fact_scorer(model), **server)
    if server:
        raise InputError(f"option '{min(server)}' applies only when the generator is a server's URL")
    if generator is None:
        return None if own is None else TunedWriter(own, processor.prompter, processor.topic_sentences)
    if isinstance(generator, Writer):
        return generator
    if not isinstance(generator, str | Path):
        return LocalChat(*_model_and_tokenizer(generator), fact_scorer(model))

    kind = STARTER if is_starter(generator) else load_config(generator, **_fetching(model, loading or {})).model_type
    if kind.startswith("trip_planner"):
        raise InputError(f"{generator}: this is a planner, and has no generator")
    if loading and kind in (STARTER, "trip_bot"):
        raise InputError(NOT_A_CHAT_MODEL)
    if kind == "trip_bot":
        bot, bot_processor = load_checkpoint(generator, **model.hub_options)
        return TunedWriter(bot.generator.to(model.device), bot_processor.prompter, bot_processor.topic_sentences)
    return load_named_writer(generator, model, **loading or {})


def load_named_writer(name: str | Path, model: PreTrainedModel, **loading: Any) -> LocalWriter:
    if not is_starter(name):
        return load_chat_model(name, model, **loading)
    adapter = model.shipped_file(SHIPPED_WRITER)
    generator, tokenizer, settings = load_starter_generator(adapter, **model.hub_options)
    writer = TunedWriter(generator.to(model.device), prompter_for(tokenizer, settings), {})
    writer.drafter = Drafter(**writer_settings(adapter)["drafter"])
    writer.in_integers = Int8Llama(writer.language_model)
    return writer


def load_chat_model(name: str | Path, model: PreTrainedModel, **loading: Any) -> LocalChat:
    if is_url(name):
        raise InputError("a checkpoint cannot name a server as its chat model; only generator= can")
    config = load_config(name, **_fetching(model, loading))
    chat_model = load_pretrained(language_model_class(config), name, **{"dtype": "auto"} | model.hub_options | loading)
    if "device_map" not in loading:
        chat_model = chat_model.to(model.device)
    # Half precision is slow on most CPUs, and makes a reply depend on its batch.
    if chat_model.device.type == "cpu" and not loading and chat_model.num_parameters() < WIDENED_PARAMETERS:
        chat_model = read_into_memory(chat_model.float())
    return LocalChat(chat_model, load_tokenizer(name, **_fetching(model, loading)), fact_scorer(model))


def _fetching(model: PreTrainedModel, loading: dict[str, Any]) -> dict[str, Any]:
    """The configuration and the tokenizer must come from where the weights do."""
    return model.hub_options | {name: loading[name] for name in loading.keys() & LOADING_OPTIONS}


def _model_and_tokenizer(generator: Any) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    match generator:
        case Pipeline():
            return generator.model, generator.tokenizer
        case PreTrainedModel(name_or_path=name) if name:
            return generator, load_tokenizer(name)
        case (PreTrainedModel() as chat_model, PreTrainedTokenizerBase() as tokenizer):
            return chat_model, tokenizer
    raise InputError("generator must be a model's name, a server's URL, or a loaded (model, tokenizer)")


def fact_scorer(model: PreTrainedModel) -> FactScorer | None:
    return model.generator.fact_scorer if hasattr(model, "generator") else None
