"""Signs, in the numbers themselves, that they are not somebody's points for a round."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby, pairwise, permutations
from math import dist, log, sqrt
from statistics import fmean

ByRow = Mapping[int, int]
"""A column's numbers, by the number of their row."""

_MOST_COMPARED = 24
_MOST_SLIPS = 4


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
    # Where it was worked out by hand, it has slips, and misses the later corrections.
    slips = min(len(column) // 6, _MOST_SLIPS)
    if len(column) < 3 or len(set(column.values())) < 2 + slips:
        return False
    first = next(iter(column))
    others = [other for other in others if first in other][:_MOST_COMPARED]
    if any(is_running_total(column, other) for other in others):
        return True
    hits: Counter[int] = Counter()
    for seen, (row, number) in enumerate(column.items(), 1):
        results = _results([other.get(row, 0) for other in others], [row in one for one in others])
        hits.update(formula for formula, result in enumerate(results) if result == number)
        if max(hits.values(), default=0) < seen - slips:
            break
    else:
        return True
    gaps = (
        {row: one.get(row, 0) - other.get(row, 0) for row in column}
        for one, other in permutations(others[:2], 2)
    )
    return any(is_running_total(column, gap) for gap in gaps)


def _results(numbers: list[int], are_written: list[bool]) -> Iterator[int]:
    written = sorted(number for number, is_so in zip(numbers, are_written, strict=True) if is_so)
    if len(written) >= 2:
        total = sum(written)
        yield from (total, written[0], written[-1], written[-1] - written[0])
        yield from (written[1] - written[0], total // len(written), int(total / len(written) + 0.5))
        yield written[len(written) // 2]
        for one, other in combinations(numbers, 2):
            yield from (one + other, one - other, other - one, abs(one - other))


def spread(numbers: Sequence[int]) -> float:
    """The standard deviation of two numbers or more, quicker than `statistics.stdev` gives it."""
    return dist(numbers, [fmean(numbers)] * len(numbers)) / sqrt(len(numbers) - 1)


def keep_rising(columns: Iterable[Sequence[int]]) -> bool:
    """Whether the steps from round to round are more alike than the players' numbers are.

    So it is with running totals, even if they dip after a hand of jokers. With points, the steps
    vary more. The measure is a likelihood ratio, damped so that tiny numbers prove nothing.
    """
    long = [numbers for numbers in columns if len(numbers) >= 3]
    steps = [after - before for numbers in long for before, after in pairwise((0, *numbers))]
    if sum(numbers[-1] - numbers[0] for numbers in long) <= 0:
        return False
    never_dip = all(list(numbers) == sorted(numbers) for numbers in long)
    as_points = fmean(spread(numbers) ** 2 for numbers in long)
    evidence = len(steps) * log((as_points + 9) / (spread(steps) ** 2 + 9))
    return evidence > (0.5 if never_dip and max(map(max, long)) >= 20 else 2)
