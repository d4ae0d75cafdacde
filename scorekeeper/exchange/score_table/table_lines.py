"""Which lines of a score table are rounds or totals, and which columns are players."""

from dataclasses import dataclass, field
from itertools import accumulate

from scorekeeper.exchange.refusals import placed, unreadable
from scorekeeper.exchange.score_table.labels import (
    heads_players,
    heads_rounds,
    heads_totals,
    is_aside,
    is_hand,
    may_be_hand,
    round_labelled,
)
from scorekeeper.exchange.score_table.layout import Layout
from scorekeeper.exchange.score_table.lines import Cell, Line
from scorekeeper.exchange.tabular.cells import is_blank, number_in
from scorekeeper.exchange.tabular.grid import Grid
from scorekeeper.exchange.tabular.words import CARRY, NOT_A_ROUND, plain
from scorekeeper.golf.messages import Invalid, Message, quoted
from scorekeeper.golf.rules import MAX_ROUNDS


@dataclass
class TableLines:
    grid: Grid
    layout: Layout
    warnings: list[Message]
    rounds: dict[int, Line] = field(default_factory=dict)
    totals: list[tuple[Line, set[int]]] = field(default_factory=list)
    """Each with the rounds above it."""
    carries: Line | None = None

    def sort_lines(self) -> None:
        lines = self.layout.lines
        last = max((at for at, line in enumerate(lines) if self._has_hands(line)), default=-1)
        for at, line in enumerate(lines[: last + 1]):
            label = line[self.layout.labels or 0].text
            if heads_totals(label):
                self.totals.append((line, set(self.rounds)))
            elif plain(label) in CARRY:
                self.carries = line
            elif plain(label) in NOT_A_ROUND:
                continue
            elif at == last and self._is_unlabelled_total(line):
                self.totals.append((line, set(self.rounds)))
                self._warn(line[-1], Message("These add up the rounds, and are taken as totals."))
            elif self.layout.labels is None:
                self._add_unlabelled_round(line)
            elif self._has_hands(line) or round_labelled(label) is not None:
                self._add_round(round_labelled(label), line)

    def player_columns(self) -> list[int]:
        columns = [at for at in range(len(self.layout.names)) if self._is_player(at)]
        if self.layout.labels is None and columns and self._counts_the_rounds(columns[0]):
            name = self.layout.names[columns[0]]
            cause = Message(
                "Is “{text}” a player, or the rounds' numbers? Number the rounds under the "
                "heading “Round”.",
                text=quoted(name.text),
            )
            raise self.refusal(name, cause)
        return columns

    def place(self, cell: Cell) -> Message:
        return self.grid.place(cell.row, cell.column)

    def refusal(self, cell: Cell, cause: Message) -> Invalid:
        return unreadable(placed(self.place(cell), cause))

    def _warn(self, cell: Cell, cause: Message) -> None:
        self.warnings.append(placed(self.place(cell), cause))

    def _has_hands(self, line: Line) -> bool:
        """A numbered round with anything in it has, so that a mistyped one is not passed over."""
        labels = self.layout.labels
        cells = [
            cell.text
            for at, (cell, name) in enumerate(zip(line, self.layout.names, strict=True))
            if at != labels and not is_aside(name.text) and not is_blank(cell.text)
        ]
        if labels is not None and round_labelled(line[labels].text) is not None:
            return bool(cells)
        return any(map(may_be_hand, cells))

    def _add_unlabelled_round(self, line: Line) -> None:
        if not all(is_blank(cell.text) for cell in line):
            self._add_round(len(self.rounds) + 1, line)

    def _add_round(self, number: int | None, line: Line) -> None:
        label = line[self.layout.labels or 0]
        if number is None and not label.text:
            raise self.refusal(label, Message("These points have no round's number."))
        if number is None:
            cause = Message("“{text}” is neither a round nor a total.", text=quoted(label.text))
            raise self.refusal(label, cause)
        if not 1 <= number <= MAX_ROUNDS:
            cause = Message(
                "Rounds go from 1 to {most}, so there is no round {round}.",
                most=MAX_ROUNDS,
                round=number,
            )
            raise self.refusal(label, cause)
        if number in self.rounds:
            cause = Message(
                "Round {round} comes twice. Give each game its own file or worksheet.", round=number
            )
            raise self.refusal(label, cause)
        self.rounds[number] = line

    def _is_unlabelled_total(self, line: Line) -> bool:
        labels = self.layout.labels
        if len(self.rounds) < 2 or (labels is not None and line[labels].text):
            return False
        sums = [
            number == sum(earlier or 0 for earlier in self._numbers(at))
            for at, cell in enumerate(line)
            if (number := number_in(cell.text)) is not None
        ]
        return sum(sums) > max(1, len(sums) / 2)

    def _numbers(self, at: int) -> list[int | None]:
        return [number_in(line[at].text) for line in self.rounds.values()]

    def _counts_the_rounds(self, at: int) -> bool:
        return len(self.rounds) > 1 and self._numbers(at) == list(self.rounds)

    def _is_player(self, at: int) -> bool:
        name, labels = self.layout.names[at], self.layout.labels
        if at == labels or is_aside(name.text):
            return False
        cells = [line[at] for line in self.rounds.values() if not is_blank(line[at].text)]
        if not name.text or (heads_rounds(name.text) and at < (labels or 0)):
            stray = next((cell for cell in cells if is_hand(cell.text)), None)
            if stray and at > (labels or 0) and not self._is_running_total(at):
                cause = Message("“{value}” is under no player's name.", value=quoted(stray.text))
                raise self.refusal(stray, cause)
            return False
        if not any(may_be_hand(cell.text) for cell in cells) and not self._is_one_slip(cells):
            self._warn(
                name, Message("“{text}” has no points, and is left out.", text=quoted(name.text))
            )
            return False
        if heads_players(name.text) or plain(name.text) in ("round", "manche"):
            cause = Message("A second table starts here. Give each game its own file or worksheet.")
            raise self.refusal(name, cause)
        return True

    def _is_one_slip(self, cells: list[Cell]) -> bool:
        """In a game of one round, a mistyped hand is all that a player has."""
        return len(self.rounds) == len(cells) == 1

    def _is_running_total(self, at: int) -> bool:
        running = accumulate(number or 0 for number in self._numbers(at - 1))
        return all(
            written in (None, total)
            for written, total in zip(self._numbers(at), running, strict=True)
        )
