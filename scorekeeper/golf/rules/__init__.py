"""A table's rules.

`settings` declares each one, `presets` names the common sets, `plain_data` reads and writes them
as JSON or TOML holds them, and `wording` puts them in a player's words.
"""

from scorekeeper.golf.rules.settings import CLASSIC, JOKER, LINES, MAX_ROUNDS, RANKS, Rules

__all__ = ["CLASSIC", "JOKER", "LINES", "MAX_ROUNDS", "RANKS", "Rules"]
