"""The errors that a user can meet beyond those of planning."""

from planners.errors import ForgeError, ServiceError


class ModelError(ServiceError):
    """A language model or its endpoint failed."""


class WaitingForUser(ForgeError):
    """The run has done what it can until the user acts. The message says how to go on."""
