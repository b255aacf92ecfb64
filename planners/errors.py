"""The errors that a user can meet. Anything else that is raised is a bug."""

from pathlib import Path


class ForgeError(Exception):
    """The root of our errors. The message is written for the user."""


class InputError(ForgeError):
    """A file or an option is wrong. The message starts with the file and the line, where known."""

    def __init__(self, cause: str, source: Path | str | None = None, line: int | None = None) -> None:
        place = ":".join(str(part) for part in (source, line) if part)
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause = cause
        self.source = source
        self.line = line


class ServiceError(ForgeError):
    """Something that we depend on failed."""


class PlannerError(ServiceError):
    """A planner crashed, could not start, or returned a plan that does not work."""
