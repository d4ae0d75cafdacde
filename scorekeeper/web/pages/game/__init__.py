"""The pages that a game's key opens."""
