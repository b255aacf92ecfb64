"""Searching one grounded problem in this process."""
