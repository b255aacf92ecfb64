"""The review in a browser: the report, with forms in it."""
