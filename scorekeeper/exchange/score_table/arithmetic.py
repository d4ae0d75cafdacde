"""Signs, in the numbers themselves, that they are not somebody's points for a round."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby, pairwise, permutations
from math import sqrt

ByRow = Mapping[int, int]
"""A column's numbers, by the number of their row."""

HIGH_FOR_A_HAND = 40
_MOST_COMPARED = 24


def counts(numbers: Sequence[int]) -> bool:
    """Whether they go 1, 2, 3, perhaps starting again, or 3, 2, 1."""
    up = all(after in (before + 1, numbers[0], 1) for before, after in pairwise(numbers))
    down = all(after == before - 1 for before, after in pairwise(numbers))
    return len(set(numbers)) > 1 and (up or down) and not is_steady(numbers)


def is_steady(values: Sequence[object]) -> bool:
    """Whether each value stays for several rows, as a game's number does."""
    return len(list(groupby(values))) * 3 <= len(values) * 2


def is_running_total(column: ByRow, of: ByRow) -> bool:
    total = 0
    for row in sorted(column.keys() | of.keys()):
        points = of.get(row, 0)
        if column.get(row, total + points) not in (total + points, points):
            return False
        total = column.get(row, total + points)
    return any(column[row] != of.get(row) for row in column)


def is_sum(column: ByRow, of: Sequence[ByRow]) -> bool:
    return all(number == sum(one.get(row, 0) for one in of) for row, number in column.items())


def is_worked_out(column: ByRow, others: Sequence[ByRow]) -> bool:
    """Whether it is a sum, a difference, an extreme, an average or a running total of `others`."""
    if len(column) < 3 or len(set(column.values())) < 2:
        return False
    first = next(iter(column))
    others = [other for other in others if first in other][:_MOST_COMPARED]
    if any(is_running_total(column, other) for other in others):
        return True
    possible: set[int] | None = None
    for row, number in column.items():
        results = _results([other.get(row, 0) for other in others], [row in one for one in others])
        matching = {formula for formula, result in enumerate(results) if result == number}
        possible = matching if possible is None else possible & matching
        if not possible:
            break
    gaps = (
        {row: one.get(row, 0) - other.get(row, 0) for row in column}
        for one, other in permutations(others[:2], 2)
    )
    return bool(possible) or any(is_running_total(column, gap) for gap in gaps)


def _results(numbers: list[int], are_written: list[bool]) -> Iterator[int]:
    written = sorted(number for number, is_so in zip(numbers, are_written, strict=True) if is_so)
    if len(written) >= 2:
        total = sum(written)
        yield from (total, written[0], written[-1], written[-1] - written[0])
        yield from (written[1] - written[0], total // len(written), int(total / len(written) + 0.5))
        for one, other in combinations(numbers, 2):
            yield from (one + other, one - other, other - one, abs(one - other))


def keep_rising(columns: Iterable[Sequence[int]]) -> bool:
    """Whether the players' numbers rise too steadily for chance, by Kendall's rank test.

    A running total dips after a hand of jokers, so they need not rise at every round.
    """
    excess = pairs = longest = highest = 0
    variance = 0.0
    for numbers in columns:
        size = len(numbers)
        if size >= 3:
            steps = [after - before for before, after in combinations(numbers, 2)]
            excess += sum((step > 0) - (step < 0) for step in steps)
            pairs += sum(map(bool, steps))
            variance += size * (size - 1) * (2 * size + 5) / 18
            longest, highest = max(longest, size), max(highest, *numbers)
    if not pairs:
        return False
    share, sureness = excess / pairs, excess / sqrt(variance)
    if highest >= HIGH_FOR_A_HAND:
        return share >= 0.75 or (share >= 0.4 and sureness >= 2.5)
    if share == 1 and sureness >= 2:
        return longest >= 5 or (longest == 4 and highest >= HIGH_FOR_A_HAND / 2)
    return longest >= 5 and share >= 0.45 and sureness >= 3
