"""The pages that a scorebook's key opens: history, standings, imports and its own link."""
