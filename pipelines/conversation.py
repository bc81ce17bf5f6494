"""A running conversation with a bot."""

from collections.abc import Mapping, Sequence
from typing import Any

from modeling_trip.catalogue import Catalogue, CatalogueSource
from modeling_trip.pipeline import TargetDialoguePipeline
from modeling_trip.results import Result


class Conversation:
    """Keeps the messages, each of the bot's with its step, so that the bot knows what it has done."""

    def __init__(
        self,
        bot: TargetDialoguePipeline,
        target: Sequence[str],
        knowledge: CatalogueSource = (),
        user_profile: Mapping[str, Any] | None = None,
    ) -> None:
        self.bot = bot
        self.setting = {"target": target, "knowledge": Catalogue.of(knowledge), "user_profile": user_profile}
        self.messages: list[dict[str, str | None]] = []

    def reply(self, utterance: str | None = None, **options: Any) -> Result:
        """The bot's next turn. Without an utterance, the bot speaks first. A failed turn changes nothing."""
        said: list[dict[str, str | None]] = [] if utterance is None else [{"role": "user", "content": utterance}]
        result = self.bot({**self.setting, "conversation": self.messages + said}, **options)
        answer = {
            "role": "assistant",
            "content": result["response"],
            "action": result["action"],
            "topic": result["topic"],
        }
        self.messages += [*said, answer]
        return result
