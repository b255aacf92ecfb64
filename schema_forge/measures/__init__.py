"""How close a domain is to a reference domain, in literals and in plans."""

from schema_forge.measures.f1 import action_f1, domain_f1
from schema_forge.measures.validity import valid_in_reference

__all__ = ["action_f1", "domain_f1", "valid_in_reference"]
