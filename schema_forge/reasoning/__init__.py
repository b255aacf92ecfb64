"""Strategies, rounds of correction, and trajectories, on questions with a checker."""
