"""The steps that this server really took, so that it need not believe a client about them."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b

from modeling_trip.data.caching import MEGABYTE, ByteCache
from modeling_trip.data.samples import Message


def digests(messages: Sequence[Message]) -> Iterator[str]:
    """For each message, one of all that was said up to its end. Spacing does not count."""
    running = blake2b(digest_size=16)
    for message in messages:
        running.update(f"{message.role} {''.join(message.content.split())}\n".encode())
        yield running.hexdigest()


class StepMemory:
    """It holds digests and steps, and nothing that was said."""

    def __init__(self) -> None:
        self._steps = ByteCache(32 * MEGABYTE)

    def remember(self, messages: Sequence[Message]) -> None:
        *_, digest = digests(messages)
        self._steps.put(digest, (messages[-1].action, messages[-1].topic))

    def recalled(self, messages: Sequence[Message]) -> list[Message]:
        """Each of the bot's replies with the step that it had in this very conversation; any other with none."""
        steps = (self._steps.get(digest) or (None, None) for digest in digests(messages))
        return [
            message.model_copy(update={"action": action, "topic": topic})
            for message, (action, topic) in zip(messages, steps, strict=True)
        ]
