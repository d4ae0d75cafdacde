"""Draws cards and tables from a seed, and trains the photo reader's networks on them."""
