"""The JSON file: everything about each game, one game a line."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict

from scorekeeper.golf.game import Game
from scorekeeper.golf.hand.cards import write_cards
from scorekeeper.golf.rules.plain_data import write_rules

FORMAT_VERSION = 1


def write_json(games: Iterable[Game], merged_names: Mapping[str, str]) -> Iterator[bytes]:
    names = _dumped(dict(merged_names))
    yield f'{{"format":{FORMAT_VERSION},"merged_names":{names},"games":['.encode()
    for at, game in enumerate(games):
        yield f"{',' if at else ''}\n{_dumped(_record(game))}".encode()
    yield b"\n]}\n"


def _record(game: Game) -> dict[str, object]:
    return {
        "id": game.id,
        "date": game.date.isoformat(),
        "rules": write_rules(game.rules),
        "players": [asdict(player) for player in game.players],
        "order": game.order,
        "first_dealer": game.first_dealer,
        "last_round": game.last_round,
        "hands": [
            {
                "round": number,
                "seat": seat,
                "cards": write_cards(hand.cards) if hand.cards else None,
                "points": hand.points,
                "adjustment": hand.adjustment,
                "went_out": hand.went_out,
            }
            for (number, seat), hand in sorted(game.hands.items())
        ],
    }


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
