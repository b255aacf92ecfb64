"""The limits at which a planner's process is ended."""


class LimitReached(Exception):
    """The planner's process has been ended at a limit."""


class OutOfTime(LimitReached):
    """The deadline passed."""


class OutOfMemory(LimitReached):
    """The planner held too much memory. The message says how much."""


class CalledOff(LimitReached):
    """The search is of no more use: it stalled, another one finished, or the user pressed Ctrl-C."""
