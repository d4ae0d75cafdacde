"""The ways of putting a season's people in order, and the words for each."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from scorekeeper.golf.history.stats import Figures, Season
from scorekeeper.golf.messages import Message, Plural
from scorekeeper.golf.names import folded

_HIGHEST_USUAL_MINIMUM = 10


@dataclass(frozen=True)
class Measure:
    title: Message
    explanation: Message
    of: Callable[[Season, Figures], int | Fraction | None]
    low_is_good: bool = False
    is_rate: bool = False
    """One lucky game would top a rate, so it needs a minimum number of games."""


MEASURES = {
    "wins": Measure(
        Message("Wins"),
        Message("Most wins first, then the lowest average round."),
        lambda _, figures: figures.wins if figures.finished else None,
    ),
    "share": Measure(
        Message("% won"),
        Message("The highest share of finished games won, then the lowest average round."),
        lambda _, figures: figures.share_of_wins,
        is_rate=True,
    ),
    "average": Measure(
        Message("Average"),
        Message("The lowest average round first."),
        Season.average_round,
        low_is_good=True,
        is_rate=True,
    ),
    "points": Measure(
        Message("Points"),
        Message("A point for finishing a game, and one for each player behind you."),
        lambda _, figures: figures.place_points if figures.finished else None,
    ),
}


class Ranked(NamedTuple):
    place: int | None
    """`None` for someone with too few games, or with nothing to measure."""
    figures: Figures
    value: int | Fraction | None


@dataclass(frozen=True)
class Ranking:
    season: Season
    by: str
    minimum: int
    lines: list[Ranked]
    """Best first, and those without a place last."""

    @property
    def explanation(self) -> list[Message]:
        said = [MEASURES[self.by].explanation]
        if self.minimum > 1:
            said.append(
                Plural("A place takes {count} game.", "A place takes {count} games.", self.minimum)
            )
        if unfinished := self.season.games - self.season.lengths.total():
            said.append(
                Plural(
                    "{count} game is unfinished, and has no winner.",
                    "{count} games are unfinished, and have no winner.",
                    unfinished,
                )
            )
        sizes = {size for figures in self.season.people.values() for size in figures.grids}
        if len(sizes) > 1 and self.season.main_grid:
            rows, columns = self.season.main_grid
            said.append(
                Message("Averages are of {rows}×{columns} hands only.", rows=rows, columns=columns)
            )
        return said

    @property
    def podium(self) -> list[Ranked]:
        """Everyone in the first three places, once a game has been finished."""
        placed = [line for line in self.lines if line.place in (1, 2, 3)]
        return placed if self.season.lengths else []


def ranking_of(season: Season, by: str = "wins", minimum: int | None = None) -> Ranking:
    """Ties are broken by the lowest average round, and people who are still level share a place."""
    measure = MEASURES[by]
    fewest = minimum or (_usual_minimum(season) if measure.is_rate else 1)

    def merit(figures: Figures) -> tuple[bool, bool, int | Fraction, bool, Fraction]:
        value, average = measure.of(season, figures), season.average_round(figures)
        return (
            value is None or figures.games < fewest,
            value is None,
            (value or 0) if measure.low_is_good else -(value or 0),
            average is None,
            average or Fraction(0),
        )

    merits = [(merit(figures), figures) for figures in season.people.values()]
    merits.sort(key=lambda one: (one[0], folded(one[1].name)))
    places: dict[object, int] = {}
    lines = []
    for at, (earned, figures) in enumerate(merits, 1):
        unplaced = earned[0]
        place = None if unplaced else places.setdefault(earned, at)
        lines.append(Ranked(place, figures, measure.of(season, figures)))
    return Ranking(season, by, fewest, lines)


def _usual_minimum(season: Season) -> int:
    """A quarter of the games of whoever played most."""
    most = max((figures.games for figures in season.people.values()), default=1)
    return min(ceil(most / 4), _HIGHEST_USUAL_MINIMUM)
