"""A score table as people keep one, read as a game under the classic rules."""

import datetime
from dataclasses import replace

from scorekeeper.exchange.cells import is_blank, number_in, number_or_text
from scorekeeper.exchange.dates import dates_in
from scorekeeper.exchange.grid import Grid
from scorekeeper.exchange.guard import unguarded
from scorekeeper.exchange.incoming import UNDATED, Incoming, hands_and_totals, id_from_contents
from scorekeeper.exchange.labels import is_written_hand
from scorekeeper.exchange.layout import Cell, Layout, find_layout
from scorekeeper.exchange.records import MAX_CARRY
from scorekeeper.exchange.refusals import at, placed
from scorekeeper.exchange.table_lines import TableLines
from scorekeeper.exchange.words import plain
from scorekeeper.golf.cards import read_cards
from scorekeeper.golf.checks import MAX_POINTS, checked
from scorekeeper.golf.game import MIN_PLAYERS, Game, Hand, Player
from scorekeeper.golf.messages import Message, Plural, quoted
from scorekeeper.golf.names import read_name
from scorekeeper.golf.numbers import whole_number
from scorekeeper.golf.rules import CLASSIC
from scorekeeper.golf.tally import tally_of


def read_table(grid: Grid, warnings: list[Message]) -> Incoming | None:
    """The game, or `None` if the grid has nothing like a score table."""
    layout = find_layout(grid)
    if layout is None:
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
        _warn_of_gaps(table, game, player, columns[player.seat])
    _warn_of_totals(table, game, columns)
    return Incoming(replace(game, id=id_from_contents(game)), date is not None, hands_and_totals)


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


def _warn_of_gaps(table: TableLines, game: Game, player: Player, column: int) -> None:
    rounds = range(player.first_round, game.rounds_begun + 1)
    missing = tuple(number for number in rounds if (number, player.seat) not in game.hands)
    if missing:
        cause = Plural(
            "{name} has no hand in round {rounds}, so the game is unfinished.",
            "{name} has no hand in rounds {rounds}, so the game is unfinished.",
            len(missing),
            name=player.name,
            rounds=missing,
        )
        cell = table.rounds.get(missing[0], table.layout.names)[column]
        table.warnings.append(placed(table.place(cell), cause))


def _warn_of_totals(table: TableLines, game: Game, columns: dict[int, int]) -> None:
    """A total may be of the whole game, of the rounds above it, or of those since the last one."""
    tally = tally_of(game)
    for seat, column in columns.items():
        player, before = game.player(seat), 0
        for line, above in table.totals:
            hands = (tally.scored(number, seat) for number in above or table.rounds)
            counted = player.carry + sum(scored.score for scored in hands if scored)
            cell, accepted = line[column], (counted, counted - before, tally.by_seat[seat].total)
            if not is_blank(cell.text) and number_in(cell.text) not in accepted:
                cause = Message(
                    "The total for {name} is {written} in the file, but the rounds add up to "
                    "{counted}, which is kept.",
                    name=player.name,
                    written=quoted(cell.text),
                    counted=counted,
                )
                table.warnings.append(placed(table.place(cell), cause))
            before = counted


def _date(grid: Grid, layout: Layout, warnings: list[Message]) -> datetime.date | None:
    """The one day that the titles, the sheet's name or a column of dates can mean."""
    lines = [layout.names, *layout.lines]
    dated = [
        line for line in lines + list(zip(*lines, strict=True)) if plain(line[0].text) == "date"
    ]
    texts = [*layout.titles, grid.sheet or "", *(cell.text for line in dated for cell in line)]
    days = sorted({day for text in texts for found in dates_in(text) for day in found.possible})
    if len(days) > 1:
        cause = Message(
            "The table's date could be {one} or {other}, so neither is used.",
            one=days[0],
            other=days[1],
        )
        warnings.append(placed(grid.place(layout.names[0].row), cause))
    return days[0] if len(days) == 1 else None
