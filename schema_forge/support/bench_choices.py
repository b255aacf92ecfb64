"""The tables that `bench` offers. They stand apart so that the command line need not load the measures."""

METHODS = (
    "schema-forge",
    "one-prompt",
    "one-reply",
    "majority",
    "consensus",
    "published",
    "solvable-set",
    "closest",
)
STUDIES = ("ablations", "replies", "impossible", "review")
ALL = "all"
