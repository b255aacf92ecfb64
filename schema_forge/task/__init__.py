"""The task: what the user described, and the files that it comes from."""
