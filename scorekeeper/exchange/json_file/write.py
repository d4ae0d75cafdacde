"""The JSON file: everything about each game, one game a line."""

import json
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict

from scorekeeper.exchange.json_file.contests import contest_fields
from scorekeeper.golf.contest.state import ContestRecord
from scorekeeper.golf.game import Game, Hand, Spot
from scorekeeper.golf.hand.cards import write_cards
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.deck import BELOW_ZERO
from scorekeeper.golf.rules.plain_data import changes_from_classic, write_rules

NEWEST_FORMAT = 3
_BYTES_IN_MEMORY = 256 * 1024
_FORMAT_1_SETTINGS = (
    *("rows", "columns", "values", "match", "lines", "pairs", "keeps_value", "repeat_bonus"),
    *("square_bonus", "decks", "out_double", "out_penalty", "out_bonus", "rounds", "limit", "ties"),
)
_FORMAT_2_RANKS = 14
_FORMAT_1_LINES = {"columns", "rows", "diagonals", "squares"}


def write_json(
    games: Iterable[Game], merged_names: Mapping[str, str], contests: Sequence[ContestRecord]
) -> Iterator[bytes]:
    """In the lowest format that holds these games, so that an older Scorekeeper can read them."""
    version = 3 if contests else 1
    # The games wait in a file, since the format comes first and depends on them all.
    with tempfile.SpooledTemporaryFile(_BYTES_IN_MEMORY) as lines:
        for at, game in enumerate(games):
            version = max(version, _format_of(game))
            lines.write(f"{',' if at else ''}\n{_dumped(_record(game))}".encode())
        names = _dumped(dict(merged_names))
        yield f'{{"format":{version},"merged_names":{names},"games":['.encode()
        lines.seek(0)
        yield from iter(lambda: lines.read(_BYTES_IN_MEMORY), b"")
    listed = ",\n".join(_dumped(contest_fields(one)) for one in contests)
    yield (f'\n],"contests":[\n{listed}\n]}}\n' if contests else "\n]}\n").encode()


def _format_of(game: Game) -> int:
    ranks = game.rules.value_of
    if game.rounds_totalled or len(ranks) > _FORMAT_2_RANKS or ranks.keys() & BELOW_ZERO:
        return 3
    has_new_rules = (
        changes_from_classic(game.rules).keys() - _FORMAT_1_SETTINGS
        or set(game.rules.lines) - _FORMAT_1_LINES
    )
    has_sat_out = any(hand.sat_out for hand in game.hands.values())
    return 2 if has_new_rules or has_sat_out or game.note or game.totals_only else 1


def _record(game: Game) -> dict[str, object]:
    return {
        "id": game.id,
        "date": game.date.isoformat(),
        **_if_set(note=game.note, totals_only=game.totals_only),
        "rules": _settings(game.rules),
        "players": [asdict(player) for player in game.players],
        "order": game.order,
        "first_dealer": game.first_dealer,
        "last_round": game.last_round,
        "hands": [_hand(spot, hand) for spot, hand in sorted(game.hands.items())],
    }


def _settings(rules: Rules) -> dict[str, object]:
    settings = write_rules(rules)
    return {name: settings[name] for name in (*_FORMAT_1_SETTINGS, *changes_from_classic(rules))}


def _hand(spot: Spot, hand: Hand) -> dict[str, object]:
    return {
        "round": spot[0],
        "seat": spot[1],
        "cards": write_cards(hand.cards) if hand.cards else None,
        "points": hand.points,
        "adjustment": hand.adjustment,
        "went_out": hand.went_out,
        **_if_set(sat_out=hand.sat_out),
    }


def _if_set(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
