"""The data that the entry screen's script works from. Its shapes are in static/js/types.js."""

from typing import Any

from scorekeeper.golf.game.tally import Scored
from scorekeeper.golf.game.wording import _BONUSES as BONUS_LABELS
from scorekeeper.golf.hand.lines import lines_of
from scorekeeper.golf.messages import Card
from scorekeeper.golf.rules import Rules
from scorekeeper.storage.games import StoredGame
from scorekeeper.translations import _, face, say


def keypad_data(rules: Rules) -> dict[str, Any]:
    return {
        "rows": rules.rows,
        "columns": rules.columns,
        "keys": [[rank, face(rank), say(Card(rank))] for rank in rules.value_of],
        "values": rules.value_of,
        "equals": {rank: rank if rules.match == "rank" else str(n) for rank, n in rules.values},
        "keepsValue": rules.keeps_value,
        "lines": [[line.kind, line.cells] for line in lines_of(rules)],
        "squareBonus": rules.square_bonus,
        "repeatBonus": dict(rules.repeat_bonus),
        "bonusLabels": {kind: say(label) for kind, label in BONUS_LABELS.items()},
        "asksWhoWentOut": rules.going_out_counts,
    }


def board_data(stored: StoredGame) -> dict[str, Any]:
    game, tally = stored.game, stored.tally
    return {
        "id": f"{game.id}-{stored.ref.id}",
        "changedAt": stored.ref.changed_at,
        "finished": tally.finished,
        "finalRound": game.final_round,
        "playsToLimit": game.plays_to_limit,
        "keypad": keypad_data(game.rules),
        "players": [
            {
                "seat": player.seat,
                "name": player.name,
                "firstRound": player.first_round,
                "lastRound": player.last_round,
                "total": tally.by_seat[player.seat].total,
            }
            for player in game.players_in_order
        ],
        "revisions": {
            f"{number}/{seat}": value for (number, seat), value in game.revisions.items()
        },
        "hands": {
            f"{played.number}/{seat}": _hand(scored)
            for played in tally.rounds
            for seat, scored in played.hands.items()
            if scored
        },
    }


def _hand(scored: Scored) -> dict[str, Any]:
    hand = scored.hand
    return {
        "cards": hand.cards and [rank for row in hand.cards for rank in row],
        "points": hand.points,
        "adjustment": hand.adjustment,
        "wentOut": hand.went_out,
        "goingOut": [[_("Went out"), added]]
        if (added := scored.doubling + scored.going_out)
        else [],
    }
