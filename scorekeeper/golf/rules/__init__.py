"""A table's rules.

`settings` declares each one, from the parts in `declaration` and `kinds`. `presets` names the
common sets, `plain_data` reads and writes them as JSON or TOML holds them, and `wording` puts them
in a player's words, with the help of `facts`. `deck` names the cards.
"""

from scorekeeper.golf.rules.deck import JOKER, RANKS, rank_of
from scorekeeper.golf.rules.settings import CLASSIC, LINES, MAX_ROUNDS, SETTINGS, Rules

__all__ = ["CLASSIC", "JOKER", "LINES", "MAX_ROUNDS", "RANKS", "SETTINGS", "Rules", "rank_of"]
