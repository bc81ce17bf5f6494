"""A running conversation with a bot."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from modeling_trip.data.targets import ANY_ITEM
from modeling_trip.knowledge.catalogue import Catalogue, CatalogueSource
from modeling_trip.pipeline import TargetDialoguePipeline
from modeling_trip.results import ReplyStream, Result, step_of


class Conversation:
    """Keeps the messages, each of the bot's with its step, so that the bot knows what it has done."""

    def __init__(
        self,
        bot: TargetDialoguePipeline,
        target: Sequence[str | None] | None = None,
        knowledge: CatalogueSource = (),
        user_profile: Mapping[str, Any] | None = None,
        targets: Sequence[Sequence[str | None]] | None = None,
    ) -> None:
        """With neither `target` nor `targets`, it recommends any item that suits."""
        self.bot = bot
        aim: dict[str, Any] = {"target": target or (None if targets else ANY_ITEM), "targets": targets}
        self.setting = aim | {"knowledge": Catalogue.of(knowledge), "user_profile": user_profile}
        self.messages: list[dict[str, str | None]] = []

    def reply(
        self, utterance: str | None = None, show: Callable[[ReplyStream], object] | None = None, **options: Any
    ) -> Result:
        """The bot's next turn. Without an utterance, the bot speaks first. A failed turn changes nothing.

        `show` is given the reply as a stream, to read while it is written.
        """
        said: list[dict[str, str | None]] = [] if utterance is None else [{"role": "user", "content": utterance}]
        sample = {**self.setting, "conversation": self.messages + said}
        if show is None:
            result = self.bot(sample, **options)
        else:
            show(stream := self.bot.stream(sample, **options))
            result = stream.result
        self.messages += [*said, {"role": "assistant", "content": result.get("response", ""), **step_of(result)}]
        return result
