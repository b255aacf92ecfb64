"""Planning domains with described actions. All of them are model-written."""
