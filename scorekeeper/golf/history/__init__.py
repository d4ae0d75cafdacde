"""Many games: `people` says who is who across them, and `stats` counts their records."""
