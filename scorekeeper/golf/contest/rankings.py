"""Putting a contest's people in order. static/js/golf/contest/rankings.js mirrors this."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import NamedTuple

from scorekeeper.golf.game.tally import Tally
from scorekeeper.golf.history.summary import Grid, summary_of
from scorekeeper.golf.messages import Message
from scorekeeper.golf.names import folded


class Finish(NamedTuple):
    """How a finished game went for someone who played a hand of it."""

    name: str
    place: int | None
    """`None` for someone who left."""
    total: int
    hands: int
    points: int
    """The sum of their scores, without a carry."""


class Outcome(NamedTuple):
    grid: Grid | None
    """`None` for a game known only by its totals."""
    finishes: tuple[Finish, ...]


@dataclass(frozen=True)
class Ranking:
    title: Message
    explanation: Message
    earned: Callable[[Finish, Sequence[Finish]], int | Fraction]
    """What one game adds to someone's value, given their opponents in it."""
    merit: Callable[[Fraction, int], tuple[Fraction | int, ...]] = lambda value, _: (-value,)
    """From a value and the number of games stayed to the end. The lowest comes first."""


def _share_beaten(own: Finish, opponents: Sequence[Finish]) -> Fraction:
    last = len(opponents) + 2
    gaps = [(other.place or last) - (own.place or last) for other in opponents]
    halves = sum(2 if gap > 0 else gap == 0 for gap in gaps)
    return Fraction(50 * halves, len(gaps)) if gaps else Fraction(100 if own.place else 0)


RANKINGS = {
    "wins": Ranking(
        Message("Wins"),
        Message("Most wins first, then the lowest average round."),
        lambda own, _: int(own.place == 1),
    ),
    "places": Ranking(
        Message("Places"),
        Message("Each game gives 100 to the first, 0 to the last, and a share to those between."),
        _share_beaten,
    ),
    "total": Ranking(
        Message("Total"),
        Message("Whoever finished most games comes first, then the lowest sum of totals."),
        lambda own, _: own.total if own.place else 0,
        lambda value, stayed: (-stayed, value),
    ),
}


class Line(NamedTuple):
    """One person in the standings. With no finished game, they have no place and no value."""

    name: str
    place: int | None = None
    value: Fraction | None = None
    games: int = 0
    wins: int = 0

    @property
    def shown(self) -> int | float | None:
        """The value to one decimal. Halves round upward."""
        if self.value is None:
            return None
        tenths = floor(self.value * 10 + Fraction(1, 2))
        return tenths / 10 if tenths % 10 else tenths // 10


@dataclass(slots=True)
class _Record:
    name: str
    value: Fraction = Fraction(0)
    games: int = 0
    stayed: int = 0
    wins: int = 0
    hands: int = 0
    points: int = 0


def outcome_of(tally: Tally) -> Outcome:
    summary = summary_of(tally)
    finishes = (
        Finish(one.name, one.place, tally.by_seat[one.seat].total, one.hands, one.points)
        for one in summary.results
    )
    return Outcome(summary.grid, tuple(finishes))


def standings_of(ranking: str, people: Iterable[str], outcomes: Sequence[Outcome]) -> list[Line]:
    """Best first. The lowest average round breaks a tie, and those still level share a place."""
    chosen = RANKINGS[ranking]
    records = _records(chosen, people, outcomes)

    def merit(one: _Record) -> tuple[Fraction | int, ...]:
        average = Fraction(one.points, one.hands or 1)
        return *chosen.merit(one.value, one.stayed), not one.hands, average

    merits = [(merit(one), one) for one in records if one.games]
    merits.sort(key=lambda pair: pair[0])
    places: dict[object, int] = {}
    placed = [
        Line(one.name, places.setdefault(earned, at), one.value, one.games, one.wins)
        for at, (earned, one) in enumerate(merits, 1)
    ]
    return placed + [Line(one.name) for one in records if not one.games]


def _records(ranking: Ranking, people: Iterable[str], outcomes: Sequence[Outcome]) -> list[_Record]:
    records = {folded(name): _Record(name) for name in people}
    main_grid = _main_grid(outcomes)
    for grid, finishes in outcomes:
        for own in finishes:
            record = records.setdefault(folded(own.name), _Record(own.name))
            record.value += ranking.earned(own, [one for one in finishes if one is not own])
            record.games += 1
            record.stayed += own.place is not None
            record.wins += own.place == 1
            if grid and grid == main_grid:
                record.hands += own.hands
                record.points += own.points
    return list(records.values())


def _main_grid(outcomes: Sequence[Outcome]) -> Grid | None:
    """That of most hands. Six cards and nine are never averaged together."""
    hands: Counter[Grid] = Counter()
    for grid, finishes in outcomes:
        if grid:
            hands[grid] += sum(one.hands for one in finishes)
    return max(hands, key=hands.__getitem__, default=None)
