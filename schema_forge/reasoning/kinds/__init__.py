"""The kinds of question, each with its checker."""
