"""A score table as people keep one, read as a game under the classic rules."""

import datetime
from dataclasses import replace

from scorekeeper.exchange.incoming import UNDATED, Incoming, hands_and_totals, id_from_contents
from scorekeeper.exchange.refusals import at, placed
from scorekeeper.exchange.score_table.checks import (
    check_not_running_totals,
    warn_of_gaps,
    warn_of_totals,
)
from scorekeeper.exchange.score_table.labels import is_written_hand, round_labelled
from scorekeeper.exchange.score_table.layout import Layout, find_layout
from scorekeeper.exchange.score_table.lines import Cell, filled
from scorekeeper.exchange.score_table.table_lines import TableLines
from scorekeeper.exchange.tabular.cells import is_blank, number_or_text
from scorekeeper.exchange.tabular.dates import dates_in
from scorekeeper.exchange.tabular.grid import Grid
from scorekeeper.exchange.tabular.guard import unguarded
from scorekeeper.exchange.tabular.words import ABOUT_THE_FILE, plain
from scorekeeper.golf.game import MIN_PLAYERS, Game, Hand, Player
from scorekeeper.golf.game.checks import MAX_CARRY, MAX_POINTS, checked
from scorekeeper.golf.hand.cards import read_cards
from scorekeeper.golf.messages import Message
from scorekeeper.golf.names import read_name
from scorekeeper.golf.numbers import whole_number
from scorekeeper.golf.rules import CLASSIC


def read_table(grid: Grid, warnings: list[Message]) -> Incoming | None:
    """The game, or `None` if the grid has nothing like a score table."""
    layout = find_layout(grid)
    if layout is None or (grid.sheet is not None and _has_no_rounds(layout)):
        return None
    table = TableLines(grid, layout, warnings)
    table.sort_lines()
    columns = dict(enumerate(table.player_columns(), 1))
    if len(columns) < MIN_PLAYERS:
        return None
    players = tuple(_player(table, seat, column) for seat, column in columns.items())
    hands = {
        (number, player.seat): _hand(table, cell, player, number)
        for number, line in table.rounds.items()
        for player in players
        if not is_blank((cell := line[columns[player.seat]]).text)
    }
    date = _date(grid, layout, warnings)
    rules = replace(CLASSIC, rounds=max(number for number, _ in hands))
    with at(grid.place(layout.names[0].row)):
        game = checked(Game("t", date or UNDATED, rules, players, tuple(columns), hands))
    for player in players:
        warn_of_gaps(table, game, player, columns[player.seat])
    check_not_running_totals(table, game, columns)
    warn_of_totals(table, game, columns)
    return Incoming(replace(game, id=id_from_contents(game)), date is not None, hands_and_totals)


def _has_no_rounds(layout: Layout) -> bool:
    """As a sheet of “Player, Games, Wins” among a workbook's games has none."""
    labels = layout.labels
    return labels is not None and all(
        round_labelled(line[labels].text) is None for line in layout.lines
    )


def _player(table: TableLines, seat: int, column: int) -> Player:
    heading = table.layout.names[column]
    with at(table.place(heading)):
        # A name may be wrapped in its cell.
        name = read_name(" ".join(unguarded(heading.text).splitlines()))
    if table.carries is None or is_blank((cell := table.carries[column]).text):
        return Player(seat, name)
    with at(table.place(cell)):
        label = Message("The carry")
        carry = whole_number(number_or_text(cell.text), "carry", -MAX_CARRY, MAX_CARRY, label)
    played = [number for number, line in table.rounds.items() if not is_blank(line[column].text)]
    return Player(seat, name, carry, min(played) if carry else 1)


def _hand(table: TableLines, cell: Cell, player: Player, number: int) -> Hand:
    place = Message(
        "{place}, {name}, round {round}", place=table.place(cell), name=player.name, round=number
    )
    with at(place):
        if is_written_hand(cell.text) or len(cell.text.split()) >= CLASSIC.size - 1:
            return Hand(cards=read_cards(cell.text, CLASSIC))
        points, label = number_or_text(cell.text), Message("The points")
        return Hand(points=whole_number(points, "points", -MAX_POINTS, MAX_POINTS, label))


def _date(grid: Grid, layout: Layout, warnings: list[Message]) -> datetime.date | None:
    """The one day that the titles, the sheet's name or a column of dates can mean."""
    lines = [layout.names, *layout.lines]
    dated = [
        line for line in lines + list(zip(*lines, strict=True)) if plain(line[0].text) == "date"
    ]
    above = (", ".join(filled(line)) for line in layout.titles)
    titles = [title for title in above if ABOUT_THE_FILE.isdisjoint(plain(title).split())]
    texts = [*titles, grid.sheet or "", *(cell.text for line in dated for cell in line)]
    days = sorted({day for text in texts for found in dates_in(text) for day in found.possible})
    if len(days) > 1:
        cause = Message(
            "The table's date could be {one} or {other}, so neither is used.",
            one=days[0],
            other=days[1],
        )
        warnings.append(placed(grid.place(layout.names[0].row), cause))
    return days[0] if len(days) == 1 else None
