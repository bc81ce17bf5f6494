"""The pipeline put to work. Installed as `modeling_trip.pipelines`."""

from .conversation import Conversation

__all__ = ["Conversation"]
