"""The loop with the user's checker: propose a plan, hear the verdict, and correct the domain."""
