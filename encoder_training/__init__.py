"""Trains the encoder: corpus, negatives, contrastive training and export."""
