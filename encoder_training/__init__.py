"""Trains the encoder: corpus, negatives, contrastive training and export."""

import schema_forge  # noqa: F401  (switches telemetry off before a module here imports onnxruntime)
