"""From beliefs to the best domains, their plans, and how far each can be trusted."""
