"""Each person's record over many games. Low is good everywhere."""

import datetime
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from scorekeeper.golf.game.state import Game
from scorekeeper.golf.game.tally import Scored, Tally, tally_of
from scorekeeper.golf.history.people import People
from scorekeeper.golf.names import folded

Grid = tuple[int, int]
"""Rows and columns."""


@dataclass
class GridRecord:
    """Hands of one grid size: six cards and nine are never averaged together."""

    best: Scored
    best_on: datetime.date
    hands: int = 0
    total: int = 0

    @property
    def average(self) -> Fraction:
        return Fraction(self.total, self.hands)


@dataclass
class Record:
    name: str
    games: int = 0
    finished: int = 0
    wins: int = 0
    cancelled_columns: int = 0
    triple_jokers: int = 0
    grids: dict[Grid, GridRecord] = field(default_factory=dict)
    rivals: dict[str, Counter[str]] = field(default_factory=dict)
    """By person: how many finished games ended `ahead` of them, `level` or `behind`."""


@dataclass(frozen=True)
class Season:
    games: int
    records: dict[str, Record]
    """By person."""
    main_grid: Grid | None
    """The grid size of most hands."""

    def ranked(self) -> list[tuple[int, Record]]:
        """Places by most wins, then by lowest average round on the main grid."""

        def merit(record: Record) -> tuple[int, bool, Fraction]:
            grid = record.grids.get(self.main_grid) if self.main_grid else None
            return -record.wins, grid is None, grid.average if grid else Fraction(0)

        ordered = sorted(self.records.values(), key=lambda one: (merit(one), folded(one.name)))
        places: dict[object, int] = {}
        return [(places.setdefault(merit(one), at), one) for at, one in enumerate(ordered, 1)]


def season_of(games: Iterable[Game], people: People) -> Season:
    """`games` come oldest first, so that a person has the latest spelling of their name."""
    records: dict[str, Record] = {}
    count = 0
    for game in games:
        count += 1
        names = _names_by_seat(game, people)
        for name in names.values():
            record = records.setdefault(folded(name), Record(name))
            record.games += 1
            if record.name.islower() or not name.islower():
                record.name = name
        seats = {seat: records[folded(name)] for seat, name in names.items()}
        tally = tally_of(game)
        _add_hands(tally, seats)
        if tally.finished:
            _add_result(tally, seats)
    hands: Counter[Grid] = Counter()
    for record in records.values():
        hands.update({size: grid.hands for size, grid in record.grids.items()})
    return Season(count, records, max(hands, key=hands.__getitem__, default=None))


def _names_by_seat(game: Game, people: People) -> dict[int, str]:
    """Two seats of one game are two people, whatever was merged."""
    persons = Counter(people.person(player.name) for player in game.players)
    return {
        player.seat: people.main_name(player.name)
        if persons[people.person(player.name)] == 1
        else player.name
        for player in game.players
    }


def _add_hands(tally: Tally, seats: dict[int, Record]) -> None:
    game = tally.game
    size = game.rules.rows, game.rules.columns
    for played in tally.rounds:
        for seat, scored in played.hands.items():
            if scored is None:
                continue
            record = seats[seat]
            if size not in record.grids:
                record.grids[size] = GridRecord(scored, game.date)
            grid = record.grids[size]
            grid.hands += 1
            grid.total += scored.score
            if scored.score < grid.best.score:
                grid.best, grid.best_on = scored, game.date
            if scored.working and scored.working.cancelled:
                record.cancelled_columns += len(scored.working.cancelled_columns)
            if scored.working and scored.working.matches and game.rules.rows == 3:
                record.triple_jokers += len(scored.working.joker_columns)


def _add_result(tally: Tally, seats: dict[int, Record]) -> None:
    places = {seat: one.place for seat, one in tally.by_seat.items() if one.place}
    for record in seats.values():
        record.finished += 1
    for seat, place in places.items():
        seats[seat].wins += place == 1
        for other, theirs in places.items():
            if other != seat:
                outcome = "level" if place == theirs else "ahead" if place < theirs else "behind"
                seats[seat].rivals.setdefault(folded(seats[other].name), Counter())[outcome] += 1
