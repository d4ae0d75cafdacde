"""Which of a file's grids hold rows of hands, which hold a score table, and which neither."""

from dataclasses import replace
from itertools import chain, islice

from scorekeeper.exchange.hand_list.listing import HandSheet, find_headings, unfolded
from scorekeeper.exchange.hand_list.read import read_hand_rows
from scorekeeper.exchange.incoming import Incoming, Progress, Reading
from scorekeeper.exchange.refusals import unreadable
from scorekeeper.exchange.score_table.read import read_table
from scorekeeper.exchange.tabular.grid import Grid
from scorekeeper.exchange.tabular.words import SUMMARY_SHEETS, plain
from scorekeeper.golf.messages import Message, quoted

_TOP_ROWS = 30


def read_grids(grids: list[Grid], progress: Progress) -> Reading:
    hand_sheets, others = [], []
    for grid in grids:
        rows = map(unfolded, grid.rows)
        top = list(islice(rows, _TOP_ROWS))
        if (start := find_headings(top)) is not None:
            below = replace(grid, rows=chain(top[start + 1 :], rows))
            hand_sheets.append(HandSheet(below, top[start]))
        elif top:
            others.append(replace(grid, rows=chain(top, rows)))
    reading = Reading()
    for sheet in hand_sheets:
        read_hand_rows(sheet, reading, progress)
    if hand_sheets:
        # Our workbook's other sheets only repeat what its hands say.
        others = [grid for grid in others if not _is_summary(grid)]
    _read_tables(others, reading, progress)
    if not reading.games and not hand_sheets:
        raise unreadable(
            Message(
                "No score table was found. It needs the names of two players or more, across the "
                "top or down the side, and their points for each round."
            )
        )
    return reading


def _is_summary(grid: Grid) -> bool:
    return plain(grid.sheet or "") in SUMMARY_SHEETS


def _read_tables(grids: list[Grid], reading: Reading, progress: Progress) -> None:
    by_id = {incoming.game.id: incoming for incoming in reading.games}
    for grid in grids:
        sheet = quoted(grid.sheet)
        warnings: list[Message] = []
        incoming = read_table(grid, warnings)
        if incoming is None:
            warnings = [
                Message("Sheet “{sheet}” has no score table, and is left out.", sheet=sheet)
            ]
        elif incoming := _apart_from(by_id, incoming):
            by_id[incoming.game.id] = incoming
            reading.games.append(incoming)
            progress(len(reading.games))
        else:
            warnings = [Message("Sheet “{sheet}” repeats another, and is left out.", sheet=sheet)]
        reading.warnings += warnings


def _apart_from(earlier: dict[str, Incoming], incoming: Incoming) -> Incoming | None:
    """The same scores on another day are another game, which needs another id."""
    game = incoming.game
    twin = earlier.get(game.id)
    if twin is None:
        return incoming
    dated_id = f"{game.id}-{game.date:%Y%m%d}"
    if incoming.is_same_as(twin.game) or dated_id in earlier:
        return None
    return replace(incoming, game=replace(game, id=dated_id))
