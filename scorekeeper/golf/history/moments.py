"""What is worth telling of one game."""

from collections import Counter
from dataclasses import dataclass

from scorekeeper.golf.game.state import Player
from scorekeeper.golf.game.tally import Scored, Tally


@dataclass(frozen=True)
class Moments:
    best_hands: list[tuple[int, Player, Scored]]
    """The round, the player and the hand, for each hand with the lowest score."""
    most_cancelled: tuple[int, tuple[Player, ...]] | None
    changes_of_lead: list[tuple[int, Player]]
    """Each round after which someone else led alone."""


def moments_of(tally: Tally) -> Moments:
    game = tally.game
    hands = [
        (played.number, game.player(seat), scored)
        for played in tally.rounds
        for seat, scored in played.hands.items()
        if scored
    ]
    lowest = min((scored.score for _, _, scored in hands), default=None)
    cancelled: Counter[Player] = Counter()
    for _, player, scored in hands:
        cancelled[player] += len(scored.working.cancelled_columns) if scored.working else 0
    most = max(cancelled.values(), default=0)
    return Moments(
        [hand for hand in hands if hand[2].score == lowest],
        (most, tuple(one for one in cancelled if cancelled[one] == most)) if most else None,
        _changes_of_lead(tally),
    )


def _changes_of_lead(tally: Tally) -> list[tuple[int, Player]]:
    leads: list[tuple[int, int]] = []
    for played in tally.rounds:
        if not played.complete:
            break
        totals = {seat: scored.total for seat, scored in played.hands.items() if scored}
        ahead = [seat for seat, total in totals.items() if total == min(totals.values())]
        if len(ahead) == 1 and (not leads or leads[-1][1] != ahead[0]):
            leads.append((played.number, ahead[0]))
    return [(number, tally.game.player(seat)) for number, seat in leads[1:]]
