"""The CSV: one row a hand."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator

from scorekeeper.exchange.hand_list.columns import COLUMNS, hand_rows
from scorekeeper.exchange.tabular.guard import guarded
from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import tally_of


def write_csv(games: Iterable[Game]) -> Iterator[bytes]:
    yield codecs.BOM_UTF8 + _lines([COLUMNS])
    for game in games:
        if game.hands:
            yield _lines(_rows(game))


def _rows(game: Game) -> Iterator[Iterable[object]]:
    names = {player.seat: guarded(player.name) for player in game.players}
    for row in hand_rows(tally_of(game)):
        spelled = {"player": names[row.seat], "went_out": "true" if row.went_out else "false"}
        if row.cards and row.cards.startswith("-"):
            spelled["cards"] = guarded(row.cards)
        yield (row._asdict() | spelled).values()


def _lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()
