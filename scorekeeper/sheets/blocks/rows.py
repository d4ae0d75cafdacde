"""What the score tables say, before they have any size: players across, rounds down."""

from dataclasses import dataclass

from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import Scored, Tally, dealer_of
from scorekeeper.golf.game.wording import extra_lines
from scorekeeper.golf.hand.scoring import Working
from scorekeeper.sheets.sheet import Sheet
from scorekeeper.translations import _, say, signed


@dataclass(frozen=True)
class Cell:
    """One player's round. With no `score`, it is left to the pencil."""

    deals: bool = False
    absent: bool = False
    went_out: bool = False
    tick_box: bool = False
    """Whether going out counts and is yet to be marked."""
    score: str = ""
    total: str = ""
    working: Working | None = None
    notes: tuple[str, ...] = ()
    """Whatever else makes up the score."""


@dataclass(frozen=True)
class Row:
    label: str
    cells: tuple[Cell, ...]
    is_round: bool = True
    """A row of carries or of totals has one number a player, and a word for its label."""


def blank_rows(sheet: Sheet) -> list[Row]:
    seats, tick_box = range(len(sheet.names)), sheet.rules.going_out_counts
    return [
        Row(
            str(done + 1),
            tuple(Cell(deals=done % len(seats) == seat, tick_box=tick_box) for seat in seats),
        )
        for done in range(sheet.rounds)
    ]


def played_rows(tally: Tally, rounds: int) -> list[Row]:
    """The rounds played and, unless the game is over, empty ones up to `rounds`."""
    game = tally.game
    rows, dealer = [], None
    for number in range(1, (len(tally.rounds) if tally.finished else rounds) + 1):
        dealer = dealer_of(game, number, dealer)
        cells = tuple(
            _played_cell(game, number, seat, dealer, tally.scored(number, seat))
            for seat in game.order
        )
        rows.append(Row(str(number), cells))
    return rows


def carry_row(game: Game) -> Row:
    cells = (Cell(score=say(one.carry) if one.carry else "") for one in game.players_in_order)
    return Row(_("Carry"), tuple(cells), is_round=False)


def total_row(totals: list[str]) -> Row:
    return Row(_("Total"), tuple(Cell(score=total) for total in totals), is_round=False)


def longest_number(rows: list[Row]) -> int:
    return max(2, *(max(len(one.score), len(one.total)) for row in rows for one in row.cells))


def _played_cell(game: Game, number: int, seat: int, dealer: int, scored: Scored | None) -> Cell:
    player = game.player(seat)
    if not player.is_in(number):
        return Cell(absent=True)
    notes = []
    if player.carry and number == player.first_round:
        notes.append(_note(_("Carry"), say(player.carry)))
    if not scored:
        return Cell(deals=seat == dealer, tick_box=game.rules.going_out_counts, notes=tuple(notes))
    extras = [_note(say(label), signed(points)) for label, points in extra_lines(scored)]
    if extras and not scored.working:
        notes.append(_note(_("Points"), say(scored.points)))
    return Cell(
        deals=seat == dealer,
        went_out=scored.hand.went_out,
        score=say(scored.score),
        total=say(scored.total),
        working=scored.working,
        notes=(*notes, *extras),
    )


def _note(label: str, points: str) -> str:
    return f"{label}\u00a0{points}"
