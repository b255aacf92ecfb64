"""Searches over whole families of schema sets, without listing them."""
