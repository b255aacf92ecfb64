"""Running methods on a suite of tasks, and measuring them against each task's reference."""
