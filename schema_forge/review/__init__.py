"""Puts plans and doubts to the user in plain words, and keeps the answers."""
