"""How well a schema fits its action's description, and which candidates that rules out."""
