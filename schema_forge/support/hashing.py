"""Hashes that are stored in files, and so must never change."""

import hashlib

import msgspec


def digest(*values: object) -> str:
    """A short hash that is the same in every process and release."""
    return hashlib.sha256(msgspec.json.encode(values, order="deterministic")).hexdigest()[:20]
