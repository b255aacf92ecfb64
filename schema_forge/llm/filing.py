"""Under which key a request's reply stands in the log."""

import logging
from dataclasses import replace

import msgspec

from schema_forge.llm.log import ReplyLog
from schema_forge.llm.replies import Reply
from schema_forge.llm.values import Model, Request, served_at
from schema_forge.support.hashing import digest

ADDRESS = "address"  # the kind of a row that says where a model's rows without an address came from


class Filing:
    """Rows of release 0.1.0 record no address. They belong to the first address that asks for one of them."""

    def __init__(self, log: ReplyLog) -> None:
        self._log = log

    def key(self, model: Model, request: Request) -> str:
        if request.topic:
            request = replace(request, messages=(), corrects=None, actions=None)
        # Unset fields stay out, so that a field added in a later release does not orphan every log.
        fields = {name: value for name, value in msgspec.to_builtins(request).items() if value is not None}
        plain = digest(model.name, model.settings, fields)
        address = served_at(model)
        if address is None or (self._log.find(plain) and self._claim(model.name, address) == address):
            return plain
        return digest(plain, address)

    def address(self, model: Model) -> str | None:
        """The address to log. The owner of the old rows logs none, so all its rows count as one model's."""
        address = served_at(model)
        return None if address == self._owner(model.name) else address

    def _owner(self, name: str) -> str | None:
        row = self._log.find(digest(ADDRESS, name))
        return row.address if row else None

    def _claim(self, name: str, address: str) -> str | None:
        if self._owner(name) is None:
            self._log.add(Reply(None, name, 0, "", ADDRESS, digest(ADDRESS, name), address=address))
            logging.getLogger(__name__).warning(
                "warning: the replies of %s in %s record no address, and now count as this one's; "
                "if another server gave them, choose another --out",
                name,
                self._log.path,
            )
        return self._owner(name)
