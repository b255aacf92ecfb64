"""Files, processes and errors: what every stage may use, and none owns."""
