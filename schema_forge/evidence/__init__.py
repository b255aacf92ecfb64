"""Makes beliefs honour what the user knows: the examples in the task, and the answers from `review`."""
