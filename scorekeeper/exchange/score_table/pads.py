"""One game as it is written, whatever the layout: each player's cell for each round."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from scorekeeper.exchange.refusals import placed
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.labels import is_error, player_headed, says_nothing, unmarked
from scorekeeper.exchange.score_table.roles import ColumnRole, RowRole
from scorekeeper.exchange.score_table.splitting import Entry
from scorekeeper.exchange.score_table.table import Cell, Table
from scorekeeper.exchange.tabular.cells import number_in
from scorekeeper.exchange.tabular.words import plain
from scorekeeper.golf.messages import Invalid, Message, quoted
from scorekeeper.golf.names import folded

Cells = dict[str, Cell]
"""By the player's folded name."""


@dataclass
class Pad:
    first: Entry
    names: Cells = field(default_factory=dict)
    rounds: dict[int, Cells] = field(default_factory=dict)
    totals: dict[object, tuple[Cells, frozenset[int]]] = field(default_factory=dict)
    """Each with the rounds written before it."""
    carries: Cells = field(default_factory=dict)
    winners: dict[int, Cell] = field(default_factory=dict)
    """What a column headed “Winner” says, by round."""
    problem: Invalid | None = None

    def numbers(self, name: str) -> list[int]:
        cells = (self.rounds[number].get(name) for number in sorted(self.rounds))
        found = (number_in(cell.text) for cell in cells if cell)
        return [number for number in found if number is not None]

    def played(self, name: str) -> list[int]:
        """The rounds in which the player has a hand."""
        return sorted(
            number
            for number, cells in self.rounds.items()
            if name in cells and not says_nothing(cells[name].text)
        )

    @property
    def is_unused(self) -> bool:
        """Whether it holds only zeros, as the sums of empty columns are."""
        cells = (cell.text for cells in self.rounds.values() for cell in cells.values())
        return all(says_nothing(text) or number_in(text) == 0 for text in cells)

    @property
    def players(self) -> list[str]:
        return [name for name in self.names if self.played(name)]


def refusal(table: Table, cell: Cell, cause: Message) -> Invalid:
    """Its `field` is the question about the cell's row, so that the row can be left out."""
    place = table.place(cell.row, cell.column)
    return Invalid("invalid_file", placed(place, cause), table.row_key(cell.row))


def pad_of(table: Table, entries: list[Entry]) -> Pad:
    pad = Pad(next((entry for entry in entries if entry.line.has_scores), entries[0]))
    turns: Counter[str] = Counter()
    number = 0
    for entry in entries:
        line, layout = entry.line, entry.layout
        for name, cell, own_round in _cells(entry):
            key = folded(name.text)
            if not name.text or is_error(name.text):
                if not says_nothing(cell.text) and line.has_scores:
                    cause = Message("“{value}” is under no player's name.", value=quoted(cell.text))
                    pad.problem = pad.problem or refusal(table, cell, cause)
            elif line.has_scores:
                pad.names.setdefault(key, name)
                number = next(n for n in (own_round, entry.round, turns[key] + 1) if n is not None)
                turns[key] = number
                if pad.rounds.setdefault(number, {}).setdefault(key, cell) != cell:
                    cause = Message(
                        "{name} already has a hand in round {round}.", name=name.text, round=number
                    )
                    pad.problem = pad.problem or refusal(table, cell, cause)
            elif line.role is RowRole.CARRY:
                pad.carries[key] = cell
            elif not layout.rounds:
                pad.names.setdefault(key, name)
                pad.totals.setdefault(cell.row, ({}, frozenset(pad.rounds)))[0][key] = cell
        if line.has_scores:
            _add_side_columns(pad, entry, number)
    pad.rounds = {
        number: cells
        for number, cells in pad.rounds.items()
        if not all(says_nothing(cell.text) for cell in cells.values())
    }
    return pad


def _cells(entry: Entry) -> Iterator[tuple[Cell, Cell, int | None]]:
    """The name, the cell of points, and the round if the column says it."""
    line, layout = entry.line, entry.layout
    for at in layout[ColumnRole.PLAYER]:
        heading = line.headings[at].cell
        yield heading._replace(text=player_headed(heading.text)), line.cell(at), None
    names = [line.cell(at) for at in layout[ColumnRole.NAME]]
    points = layout[ColumnRole.POINTS]
    if len(names) == len(points) > 1:
        yield from ((name, line.cell(at), None) for name, at in zip(names, points, strict=True))
    elif names:
        name = name_on(entry)
        yield from ((name, line.cell(at), None) for at in points)
        yield from ((name, line.cell(at), number) for at, number in layout.rounds.items())


def name_on(entry: Entry) -> Cell:
    """Where the names go down the side, in one column or in two."""
    parts = [entry.line.cell(at) for at in entry.layout[ColumnRole.NAME]]
    return parts[0]._replace(text=unmarked(" ".join(part.text for part in parts if part.text)))


def _add_side_columns(pad: Pad, entry: Entry, number: int) -> None:
    line, layout = entry.line, entry.layout
    for at in layout[ColumnRole.IGNORED]:
        if line.row.cell(at) and plain(line.headings[at].cell.text) in known.WINNER:
            pad.winners[number] = line.cell(at)
    if entry.name and (layout.rounds or layout[ColumnRole.CARRY]):
        key = folded(name_on(entry).text)
        for at in layout[ColumnRole.CARRY]:
            pad.carries.setdefault(key, line.cell(at))
        for at in layout[ColumnRole.TOTAL] if layout.rounds else ():
            before = frozenset(one for column, one in layout.rounds.items() if column < at)
            pad.totals.setdefault((id(layout), at), ({}, before))[0][key] = line.cell(at)
