"""The workbook: standings, a players-by-rounds table, and one row a hand."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from openpyxl import Workbook

from scorekeeper.exchange.hand_list.columns import COLUMNS, hand_rows
from scorekeeper.exchange.hand_list.worksheet import Column, Value, Worksheet
from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import Standing, Tally, tally_of
from scorekeeper.translations import _


@dataclass(frozen=True, slots=True)
class _RoundsRow:
    lead: list[Value]
    scores: list[int | None]
    total: int
    shaded: bool
    won: bool


def write_workbook(games: Iterable[Game]) -> bytes:
    book = Workbook(write_only=True)
    book.properties.creator = "Scorekeeper"
    standings = Worksheet(book, _("Standings"), _standings_columns())
    hands = Worksheet(book, _("Hands"), _hands_columns(), frozen_columns=4)
    # These wait until the longest game is known, since the headings are written first.
    by_round: list[_RoundsRow] = []
    for at, game in enumerate(games):
        tally, shaded = tally_of(game), at % 2 == 1
        for one in tally.standings:
            row = (game.id, game.date, one.place, one.player.name, one.total, _outcome(tally, one))
            standings.append(row, shaded=shaded, bold=one.player in tally.winners)
        by_round += _rounds_rows(tally, shaded)
        for hand in hand_rows(tally):
            hands.append(hand, shaded)
    standings.finish()
    hands.finish(printed_columns=COLUMNS.index("total") + 1)
    _write_rounds(book, by_round)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _outcome(tally: Tally, standing: Standing) -> str | None:
    if standing.player.has_left:
        return _("Left the game")
    if not tally.finished:
        return _("Unfinished game")
    return _("Won the game") if standing.place == 1 else None


def _rounds_rows(tally: Tally, shaded: bool) -> Iterator[_RoundsRow]:
    game = tally.game
    for player in game.players_in_order:
        hands = (played.hands.get(player.seat) for played in tally.rounds)
        yield _RoundsRow(
            lead=[game.id, game.date, player.name, player.carry or None],
            scores=[scored.score if scored else None for scored in hands],
            total=tally.by_seat[player.seat].total,
            shaded=shaded,
            won=player in tally.winners,
        )


def _write_rounds(book: Workbook, rows: list[_RoundsRow]) -> None:
    rounds = max((len(row.scores) for row in rows), default=0)
    columns = [
        *_game_columns(),
        _player_column(),
        Column(_("Carry")),
        *(Column(number) for number in range(1, rounds + 1)),
        Column(_("Total")),
    ]
    sheet = Worksheet(book, _("Rounds"), columns, frozen_columns=3, position=1)
    for row in rows:
        unplayed = [None] * (rounds - len(row.scores))
        sheet.append([*row.lead, *row.scores, *unplayed, row.total], row.shaded, row.won)
    sheet.finish()


def _game_columns() -> list[Column]:
    return [Column(_("Game"), 18, "left"), Column(_("Date"), 14)]


def _player_column() -> Column:
    return Column(_("Player"), 22, "left")


def _standings_columns() -> list[Column]:
    return [
        *_game_columns(),
        Column(_("Place")),
        _player_column(),
        Column(_("Total")),
        Column(_("Status"), 22, "left"),
    ]


def _hands_columns() -> list[Column]:
    return [
        *_game_columns(),
        Column(_("Round")),
        _player_column(),
        Column(_("Cards"), 28, "left"),
        Column(_("Points")),
        Column(_("Adjustment")),
        Column(_("Score")),
        Column(_("Total")),
        Column(_("Seat")),
        Column(_("Carry")),
        Column(_("Went out")),
        Column(_("First round")),
        Column(_("Last round")),
        Column(_("Rules"), 30, "left"),
        Column(_("Table"), 30, "left"),
    ]
