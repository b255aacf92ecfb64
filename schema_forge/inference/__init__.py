"""From the candidates to a probability for each literal of each action."""
