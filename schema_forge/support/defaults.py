"""The defaults of a run. This module imports nothing, so that `--help` can show them at once."""

TOP = 5
ALPHA = 0.02
TIME_LIMIT = 60.0
CHECKER_CALLS = 40
