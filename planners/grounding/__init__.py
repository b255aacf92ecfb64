"""Schemas turned into operators on bit masks, for searches that run in this process."""
