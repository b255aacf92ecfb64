"""Language models: what is asked of them, where they run, and the one way to ask."""
