"""What to ask of models: drafts, schemas and follow-ups."""
