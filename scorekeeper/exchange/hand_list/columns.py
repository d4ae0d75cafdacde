"""A game as one row a hand, which is the CSV and the workbook's Hands tab."""

import datetime
import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import NamedTuple

from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import Tally
from scorekeeper.golf.hand.cards import write_cards
from scorekeeper.golf.rules.plain_data import changes_from_classic


class HandRow(NamedTuple):
    game: str
    date: datetime.date
    round: int
    player: str
    cards: str | None
    points: int | None
    adjustment: int
    score: int
    total: int
    seat: int
    carry: int
    went_out: bool
    first_round: int
    last_round: int | None
    rules: str
    table: str | None


COLUMNS = HandRow._fields


def hand_rows(tally: Tally) -> Iterator[HandRow]:
    game = tally.game
    rules = _compact(changes_from_classic(game.rules))
    table = _compact(details) if (details := _table_details(game)) else None
    for played in tally.rounds:
        for seat, scored in played.hands.items():
            if scored:
                player, hand = game.player(seat), scored.hand
                yield HandRow(
                    game=game.id,
                    date=game.date,
                    round=played.number,
                    player=player.name,
                    cards=write_cards(hand.cards) if hand.cards else None,
                    points=None if hand.sat_out else scored.points,
                    adjustment=hand.adjustment,
                    score=scored.score,
                    total=scored.total,
                    seat=seat,
                    carry=player.carry,
                    went_out=hand.went_out,
                    first_round=player.first_round,
                    last_round=player.last_round,
                    rules=rules,
                    table=table,
                )


def _table_details(game: Game) -> dict[str, object]:
    """What the hands' rows cannot say."""
    with_hands = {seat for _, seat in game.hands}
    details = {
        "players": [asdict(one) for one in game.players if one.seat not in with_hands],
        "order": None if list(game.order) == sorted(game.order) else game.order,
        "first_dealer": game.first_dealer,
        "last_round": game.last_round,
        "sat_out": sorted(spot for spot, hand in game.hands.items() if hand.sat_out),
        "note": game.note,
        "totals_only": game.totals_only,
    }
    return {name: value for name, value in details.items() if value}


def _compact(value: object) -> str:
    # A spreadsheet that splits at semicolons would run what follows one in a name.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace(";", "\\u003b")
