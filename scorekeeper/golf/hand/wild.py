"""Choosing what each wild card stands for, so that the hand is lowest.

Trying every choice would take 9⁹ tries for nine wild cards. The search gives the wild cells a card
one by one, and leaves a branch that cannot beat the best hand found, or whose lines are in a state
that it has met before. A set of lines is an integer with a bit for each.
"""

from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.golf.hand.lines import Line
from scorekeeper.golf.rules import Rules, rank_of


def best_stand_ins(
    cards: Sequence[str], likeness: dict[str, object], lines: Sequence[Line], rules: Rules
) -> list[str]:
    """The card that each cell counts as for matching. Cards match if their `likeness` is equal."""
    return _Search(cards, likeness, lines, rules).run()


class _Search:
    def __init__(
        self, cards: Sequence[str], likeness: dict[str, object], lines: Sequence[Line], rules: Rules
    ) -> None:
        self.cards, self.rules = cards, rules
        cells = range(len(cards))
        likenesses = [likeness[card] for card in cards]
        self.own = [likenesses.index(one) for one in likenesses]
        """For each cell, the first cell with a card like its own. A choice is one of these."""
        self.choices = sorted(set(self.own))
        self.through = [_bits([cell in line.cells for line in lines]) for cell in cells]
        self.columns = _bits([line.kind == "column" for line in lines])
        self.squares = _bits([line.kind == "square" for line in lines])
        self.kept_points = 0
        self.at_stake: list[tuple[int, int]] = []
        """The points of each card that can cancel, and the lines through it."""
        for cell, card in enumerate(cards):
            if rank_of(card) in rules.keeps_value:
                self.kept_points += rules.points_of[card]
            else:
                self.at_stake.append((rules.points_of[card], self.through[cell]))
        self.wild = [cell for cell in cells if rank_of(cards[cell]) in rules.wild]
        self.wild.sort(key=lambda cell: cell % rules.columns)
        self.undecided = [0] * (len(self.wild) + 1)
        """At each depth, the lines that still wait for a wild card."""
        for depth in reversed(range(len(self.wild))):
            self.undecided[depth] = self.undecided[depth + 1] | self.through[self.wild[depth]]
        self.seen: set[object] = set()
        self.lowest: int | None = None
        self.best = self.own

    def run(self) -> list[str]:
        natural = [cell for cell in range(len(self.cards)) if cell not in self.wild]
        self.explore(0, self.own, *self.state(self.own, natural))
        for cell in self.wild:
            # A wild card that gains nothing stays itself.
            left_alone = [self.own[at] if at == cell else one for at, one in enumerate(self.best)]
            if self.points(*self.state(left_alone, range(len(self.cards)))) == self.lowest:
                self.best = left_alone
        return [
            self.cards[cell if choice == self.own[cell] else choice]
            for cell, choice in enumerate(self.best)
        ]

    def state(self, chosen: list[int], cells: Sequence[int]) -> tuple[dict[int, int], int]:
        """The lines that each choice is in, and those that two different choices have broken."""
        held, broken = dict.fromkeys(self.choices, 0), 0
        for cell in cells:
            broken |= self.breaks(cell, chosen[cell], held)
            held[chosen[cell]] |= self.through[cell]
        return held, broken

    def breaks(self, cell: int, choice: int, held: dict[int, int]) -> int:
        others = 0
        for other, lines in held.items():
            if other != choice:
                others |= lines
        return self.through[cell] & others

    def explore(self, depth: int, chosen: list[int], held: dict[int, int], broken: int) -> None:
        if depth == len(self.wild):
            points = self.points(held, broken)
            if self.lowest is None or points < self.lowest:
                self.lowest, self.best = points, chosen
            return
        open_lines = (self.undecided[depth] | self.repeatable) & ~broken
        state = (depth, broken, *sorted(lines & open_lines for lines in held.values()))
        if state in self.seen:
            return
        self.seen.add(state)
        cell = self.wild[depth]
        # Choices that are in the same open lines lead to the same points.
        distinct: dict[int, int] = {}
        for choice in (self.own[cell], *self.choices):
            distinct.setdefault(held[choice] & open_lines, choice)
        branches = []
        for choice in distinct.values():
            then_broken = broken | self.breaks(cell, choice, held)
            branches.append((self.floor(depth + 1, then_broken), choice, then_broken))
        for floor, choice, then_broken in sorted(branches, key=lambda branch: branch[0]):
            if self.lowest is not None and floor >= self.lowest:
                return
            then_chosen = [*chosen[:cell], choice, *chosen[cell + 1 :]]
            then_held = held | {choice: held[choice] | self.through[cell]}
            self.explore(depth + 1, then_chosen, then_held, then_broken)

    @property
    def repeatable(self) -> int:
        """The lines whose card still matters once they are matched."""
        return self.columns if self.rules.repeat_bonus else 0

    def floor(self, depth: int, broken: int) -> int:
        """No hand on this branch has fewer points."""
        intact = (self.columns & ~broken).bit_count()
        return self.card_points(depth, broken) + _best_repeats(self.rules.repeat_bonus, intact)

    def points(self, held: dict[int, int], broken: int) -> int:
        bonus = dict(self.rules.repeat_bonus)
        counts = ((lines & self.columns & ~broken).bit_count() for lines in held.values())
        return self.card_points(len(self.wild), broken) + sum(bonus.get(n, 0) for n in counts)

    def card_points(self, depth: int, broken: int) -> int:
        """With the squares' bonus, if every line that is not yet decided turns out for the best."""
        intact = ~broken
        matched = intact & ~self.undecided[depth]
        total = self.kept_points + self.rules.square_bonus * (self.squares & intact).bit_count()
        for points, lines in self.at_stake:
            if not lines & (intact if points > 0 else matched):
                total += points
        return total


def _bits(flags: list[bool]) -> int:
    return sum(1 << at for at, flag in enumerate(flags) if flag)


@lru_cache(maxsize=256)
def _best_repeats(bonuses: tuple[tuple[int, int], ...], columns: int) -> int:
    """The lowest that bonuses for equal columns can add up to, with up to so many columns."""
    options = (
        points + _best_repeats(bonuses, columns - count)
        for count, points in bonuses
        if count <= columns
    )
    return min([0, *options])
