"""A line of a score table, and what it looks like: scores, or the headings above them."""

from typing import NamedTuple

from scorekeeper.exchange.score_table.labels import (
    heads_players,
    heads_rounds,
    is_hand,
    may_be_hand,
    may_be_name,
    round_labelled,
)
from scorekeeper.exchange.tabular.cells import INVISIBLE, number_in
from scorekeeper.exchange.tabular.grid import Row

_LONGEST_SLIP = 3


class Cell(NamedTuple):
    text: str
    row: int
    column: int


Line = tuple[Cell, ...]
"""A row of the table, or a column if the names are down the side."""


def lines_of(rows: list[Row]) -> list[Line]:
    """All of one length, without the columns that are empty throughout."""
    used = sorted(
        {at for row in rows for at, text in enumerate(row.cells) if text.strip(INVISIBLE)}
    )
    return [
        tuple(Cell(row.cell(at).strip(INVISIBLE), row.number, at) for at in used) for row in rows
    ]


def filled(line: Line) -> list[str]:
    return [cell.text for cell in line if cell.text]


def hand_count(line: Line) -> int:
    return sum(map(is_hand, filled(line)))


def has_scores(line: Line) -> bool:
    """A mistyped score counts, so that its line is refused and not passed over as a title."""
    texts = filled(line)
    return len(texts) > 1 and any(
        is_hand(text) or (may_be_hand(text) and len(text) <= _LONGEST_SLIP) for text in texts
    )


def says_round(line: Line) -> bool:
    """As “Round, Zoé, Marc” does."""
    texts = filled(line)
    return len(texts) > 2 and any(map(heads_rounds, texts))


def says_player(line: Line) -> bool:
    return any(map(heads_players, filled(line)))


def lists_rounds(line: Line, below: Line) -> bool:
    """As “Player, 1, 2, 3” does, and a player's scores must not be thought to."""
    labelled = ((at, round_labelled(cell.text)) for at, cell in enumerate(line))
    rounds = {at: number for at, number in labelled if number is not None}
    first = min(rounds, default=0)
    corner, after = line[:first], filled(line[first:])
    is_over_a_player = has_scores(below) and any(map(may_be_name, filled(below[:first])))
    if all(number_in(line[at].text) is None for at in rounds):
        return 1 in rounds.values() and (len(rounds) > 1 or is_over_a_player or says_player(line))
    is_headed = says_player(corner) or (says_player(line) and not corner and has_scores(below))
    if is_headed or (is_over_a_player and any(map(heads_rounds, filled(corner)))):
        return len(rounds) * 2 >= len(after) or 1 in rounds.values()
    counts_up = list(rounds.values()) == list(range(1, len(rounds) + 1))
    return is_over_a_player and counts_up and (not filled(corner) or len(rounds) > 2)
