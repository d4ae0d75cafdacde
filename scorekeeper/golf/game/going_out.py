"""A finished game whose rules count going out, with nobody marked as out in its last round."""

from dataclasses import replace

from scorekeeper.golf.game.tally import Tally, tally_of


def is_undecided(tally: Tally) -> bool:
    """Whether its winner depends on who that was. It scores the game again for each player."""
    game = tally.game
    if not tally.finished or game.totals_only or not game.rules.going_out_counts:
        return False
    last = {spot: hand for spot, hand in game.hands.items() if spot[0] == len(tally.rounds)}
    marked = (
        replace(game, hands={**game.hands, spot: replace(hand, went_out=True)})
        for spot, hand in last.items()
        if not hand.sat_out
    )
    return not any(hand.went_out for hand in last.values()) and any(
        tally_of(other).winners != tally.winners for other in marked
    )
