"""Work is bounded by counting it, so that a result does not depend on the machine."""


class Exhausted(Exception):
    """The search has done all the work that it was allowed."""


class Effort:
    """A unit is about one test of an operator against a state; some ten million take a second."""

    def __init__(self, units: int) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise Exhausted
