"""The one scorer. Cells are numbered from 0, row by row."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations

from scorekeeper.golf.hand.cards import Cards
from scorekeeper.golf.rules.settings import JOKER, Rules

Cells = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Line:
    """Cells that match when their cards are equal: a column, pair, row, diagonal or square."""

    kind: str
    cells: Cells


@dataclass(frozen=True, slots=True)
class Bonus:
    """Points added for a `square`, or for a `repeat`: matched columns equal to one another."""

    kind: str
    cells: Cells
    points: int


@dataclass(frozen=True, slots=True)
class Working:
    """A hand's points, with everything needed to show how they came about."""

    cards: Cards
    card_points: tuple[int, ...]
    cancelled: frozenset[int]
    matches: tuple[Line, ...]
    bonuses: tuple[Bonus, ...]
    points: int

    @property
    def columns(self) -> int:
        return len(self.cards[0])

    @property
    def column_points(self) -> tuple[int, ...]:
        return tuple(sum(self.card_points[at :: self.columns]) for at in range(self.columns))

    @property
    def cancelled_columns(self) -> tuple[int, ...]:
        """The columns, from 0, in which every card is cancelled."""
        return tuple(
            at
            for at in range(self.columns)
            if self.cancelled.issuperset(range(at, len(self.card_points), self.columns))
        )

    @property
    def joker_columns(self) -> tuple[int, ...]:
        """The columns, from 0, that hold nothing but jokers."""
        return tuple(
            at for at in range(self.columns) if all(row[at] == JOKER for row in self.cards)
        )


@dataclass(frozen=True)
class Scorer:
    """Rules compiled to tables. The keypad's preview evaluates the same tables in the browser."""

    values: dict[str, int]
    equals: dict[str, str]
    """What each rank counts as when cards are compared."""
    keeps_value: tuple[str, ...]
    lines: tuple[Line, ...]
    square_bonus: int
    repeat_bonus: dict[int, int]


@lru_cache(maxsize=256)
def compile_rules(rules: Rules) -> Scorer:
    return Scorer(
        values=rules.value_of,
        equals={rank: rank if rules.match == "rank" else str(n) for rank, n in rules.values},
        keeps_value=rules.keeps_value,
        lines=_lines(rules),
        square_bonus=rules.square_bonus,
        repeat_bonus=dict(rules.repeat_bonus),
    )


def score(cards: Cards, rules: Rules) -> Working:
    scorer = compile_rules(rules)
    ranks = tuple(chain.from_iterable(cards))
    faces = [scorer.equals[rank] for rank in ranks]
    matches: list[Line] = []
    for line in scorer.lines:
        if len({faces[cell] for cell in line.cells}) == 1 and not _is_part_of(line, matches):
            matches.append(line)
    cancelled = frozenset(
        cell for line in matches for cell in line.cells if ranks[cell] not in scorer.keeps_value
    )
    card_points = tuple(
        0 if cell in cancelled else scorer.values[rank] for cell, rank in enumerate(ranks)
    )
    bonuses = _bonuses(scorer, matches, faces) if matches else ()
    points = sum(card_points) + sum(bonus.points for bonus in bonuses)
    return Working(cards, card_points, cancelled, tuple(matches), bonuses, points)


def _is_part_of(line: Line, matches: list[Line]) -> bool:
    return line.kind == "pair" and any(
        match.kind == "column" and line.cells[0] in match.cells for match in matches
    )


def _bonuses(scorer: Scorer, matches: list[Line], faces: list[str]) -> tuple[Bonus, ...]:
    equal_columns: defaultdict[str, list[Cells]] = defaultdict(list)
    bonuses = []
    for line in matches:
        if line.kind == "column":
            equal_columns[faces[line.cells[0]]].append(line.cells)
        elif line.kind == "square" and scorer.square_bonus:
            bonuses.append(Bonus("square", line.cells, scorer.square_bonus))
    for columns in equal_columns.values():
        if points := scorer.repeat_bonus.get(len(columns)):
            bonuses.append(Bonus("repeat", tuple(chain.from_iterable(columns)), points))
    return tuple(bonuses)


def _lines(rules: Rules) -> tuple[Line, ...]:
    width, size = rules.columns, rules.size
    columns = [tuple(range(at, size, width)) for at in range(width)]
    lines = []
    if "columns" in rules.lines or rules.pairs:
        lines += [Line("column", cells) for cells in columns]
    if rules.pairs and rules.rows > 2:
        lines += [Line("pair", pair) for cells in columns for pair in combinations(cells, 2)]
    if "rows" in rules.lines:
        lines += [Line("row", tuple(range(at, at + width))) for at in range(0, size, width)]
    if "diagonals" in rules.lines:
        lines.append(Line("diagonal", tuple(range(0, size, width + 1))))
        lines.append(Line("diagonal", tuple(range(width - 1, size - 1, width - 1))))
    if "squares" in rules.lines:
        corners = [at for at in range(size - width) if at % width < width - 1]
        lines += [Line("square", (at, at + 1, at + width, at + width + 1)) for at in corners]
    return tuple(lines)
