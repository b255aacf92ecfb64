"""How close a domain is to a reference domain, in literals and in plans.

Each name is imported when it is first used, as `check` lives here too and needs none of them.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from schema_forge.measures.f1 import action_f1 as action_f1
    from schema_forge.measures.f1 import domain_f1 as domain_f1
    from schema_forge.measures.validity import valid_in_reference as valid_in_reference

_HOMES = {"action_f1": "f1", "domain_f1": "f1", "valid_in_reference": "validity"}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
