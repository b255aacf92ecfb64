"""The embedded model. Only `engine` and what it imports need the `local` extra."""

from schema_forge.llm.local.model import DEFAULT_MODEL, EmbeddedModel

__all__ = ["DEFAULT_MODEL", "EmbeddedModel"]
