"""Finding the games of a file that a scorebook already has, as they are or before a correction."""

from collections import Counter
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from scorekeeper.exchange.incoming import Incoming
from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.history.people import People
from scorekeeper.storage import games, history
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.storage.games import GameRef

_FINAL = 0
"""Stands for a round's number, beside a final total."""
_BEYOND_CHANCE = 8
_Score = tuple[int, str, int]
"""A round, a person, and what they scored in it."""


class Twin(NamedTuple):
    """The stored version of a file's game."""

    ref: GameRef
    is_same: bool
    in_bin: bool = False


class _Outline(NamedTuple):
    date: str
    scores: frozenset[_Score]
    totals: frozenset[_Score]
    by_seat: frozenset[tuple[int, int, int]]
    """The scores without the names, which may all have been corrected."""

    @property
    def marks(self) -> set[object]:
        """What it would share with another version of itself."""
        return {*self.scores, *self.totals, self.by_seat}


def twins_of(
    database: Database, book: Book, people: People, arriving: list[Incoming]
) -> dict[int, Twin]:
    """By position in `arriving`. No stored game is the twin of two."""
    twins: dict[int, Twin] = {}
    for at, incoming in enumerate(arriving):
        twin = _by_id(database, book, incoming)
        if twin and (twin.is_same or incoming.has_own_id):
            twins[at] = twin
    rest = {at: one for at, one in enumerate(arriving) if at not in twins and not one.has_own_id}
    if rest:
        twins |= _by_scores(database, book, people, rest, {one.ref.id for one in twins.values()})
    return twins


def free_id(database: Database, book: Book, game_id: str, taken: set[str]) -> str:
    """`game_id`, or else the first id for a copy of it, that no game has."""
    return next(
        one
        for one in (_copy_id(game_id, number) for number in count())
        if one not in taken and not history.find_in_book(database, book, one)
    )


def _copy_id(game_id: str, number: int) -> str:
    return f"{game_id[:54]}-copy{number}" if number else game_id


def _by_id(database: Database, book: Book, incoming: Incoming) -> Twin | None:
    """The game with its id, unless a copy of that one is the same as `incoming`."""
    game_id, first = incoming.game.id, None
    for number in count():
        ref = history.find_in_book(database, book, _copy_id(game_id, number))
        if ref is None:
            break
        is_same = incoming.is_same_as(replace(games.read(database, ref).game, id=game_id))
        twin = Twin(ref, is_same, history.is_in_bin(database, ref))
        if is_same:
            return twin
        first = first or twin
    return first


def _by_scores(
    database: Database, book: Book, people: People, arriving: dict[int, Incoming], taken: set[int]
) -> dict[int, Twin]:
    """Among the games of the same days, and all those that came from score tables."""
    days = {one.game.date.isoformat() for one in arriving.values() if one.dated}
    refs = {
        ref.id: ref
        for ref in history.games_on_days_or_from_tables(database, book, days)
        if ref.id not in taken
    }
    stored = {row: _outline(games.read(database, ref).game, people) for row, ref in refs.items()}
    having: dict[object, list[int]] = {}
    for row, outline in stored.items():
        for mark in outline.marks:
            having.setdefault(mark, []).append(row)
    pairs = []
    for at, incoming in arriving.items() if stored else ():
        new = _outline(incoming.game, people)
        sharing: Counter[int] = Counter()
        for mark in new.marks:
            sharing.update(having.get(mark, ()))
        for row, shared in sharing.most_common(20):
            old = stored[row]
            is_same_day = old.date == new.date if incoming.dated else None
            # An import stores its games one after another.
            is_among_them = not taken.isdisjoint((row - 1, row + 1))
            if _is_near(new, old, is_same_day, is_among_them):
                are_equal = new.scores == old.scores and new.totals == old.totals
                is_same = is_same_day is not False and are_equal
                pairs.append((is_same, bool(is_same_day), shared, -at, row))
    twins: dict[int, Twin] = {}
    for is_same, _, _, at, row in sorted(pairs, reverse=True):
        if -at not in twins and row in refs:
            twins[-at] = Twin(refs.pop(row), is_same)
    return twins


def _is_near(new: _Outline, old: _Outline, is_same_day: bool | None, is_among_them: bool) -> bool:
    """`is_same_day` is `None` for a game without a date.

    A few scores can be equal by chance, so they count only on the same day, or when the old game is
    stored beside another game of this file.
    """
    shared, fewest = len(new.scores & old.scores), min(len(new.scores), len(old.scores))
    beyond_chance = _BEYOND_CHANCE // 2 if is_same_day else _BEYOND_CHANCE
    if new.by_seat == old.by_seat and len(new.by_seat) >= beyond_chance:
        return True
    if is_same_day is False and shared >= _BEYOND_CHANCE:
        return shared * 4 >= fewest * 3
    if is_same_day is False:
        return new.scores == old.scores and (shared > 2 or is_among_them)
    if is_same_day:
        return shared * 2 >= fewest > 0 or len(new.totals & old.totals) * 2 > len(old.totals)
    return shared * 2 >= fewest and (shared > 3 or is_among_them or new.scores == old.scores)


def _outline(game: Game, people: People) -> _Outline:
    tally = tally_of(game)
    persons = {player.seat: people.person(player.name) for player in game.players}
    totals = frozenset((_FINAL, persons[seat], one.total) for seat, one in tally.by_seat.items())
    by_seat = frozenset(
        (played.number, seat, scored.score)
        for played in tally.rounds
        for seat, scored in played.hands.items()
        if scored
    )
    scores = frozenset((number, persons[seat], score) for number, seat, score in by_seat)
    return _Outline(game.date.isoformat(), totals if game.totals_only else scores, totals, by_seat)
