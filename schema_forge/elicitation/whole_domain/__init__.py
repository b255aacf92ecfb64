"""Asks for all the actions at once, with the whole task in view."""
