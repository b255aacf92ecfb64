"""Logs of what happened: traces with states, and tables of events."""
