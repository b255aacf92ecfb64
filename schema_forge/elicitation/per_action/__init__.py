"""Asks models for action schemas: the prompt, corrections, and how many replies to draw."""
