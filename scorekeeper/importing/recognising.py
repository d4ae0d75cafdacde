"""Finding the games of a file that a scorebook already has, as they are or before a correction."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, product
from typing import NamedTuple

from scorekeeper.exchange.incoming import Incoming, id_from_contents
from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.history.people import People
from scorekeeper.storage import games, history, versions
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.storage.games import GameRef

_FINAL = 0
"""Stands for a round's number, beside a final total."""
_BEYOND_CHANCE = 8
_MOST_COMPARED = 20
_Score = tuple[int, str, int]
"""A round, a person, and what they scored in it."""


class Twin(NamedTuple):
    """The current stored version of a file's game."""

    ref: GameRef
    is_same: bool
    in_bin: bool


class _Outline(NamedTuple):
    id: str
    date: str | None
    """`None` for a file's game that has none."""
    scores: frozenset[_Score]
    totals: frozenset[_Score]
    by_seat: frozenset[tuple[int, int, int]]
    """The scores without the names, which may all have been corrected."""

    @property
    def clues(self) -> set[object]:
        """What it would share with another version of itself."""
        return {*self.scores, *self.totals, self.by_seat, self.id}

    @property
    def people(self) -> set[str]:
        return {person for _, person, _ in self.totals}


class _Pair(NamedTuple):
    """A game of the file, and a stored one that has something in common with it."""

    at: int
    row: int
    first_version: int
    new: _Outline
    old: _Outline

    @property
    def is_same_day(self) -> bool | None:
        return self.new.date == self.old.date if self.new.date else None

    @property
    def is_same(self) -> bool:
        are_equal = self.new.scores == self.old.scores and self.new.totals == self.old.totals
        return are_equal and self.is_same_day is not False

    @property
    def likeness(self) -> tuple[bool, bool, int, int, int]:
        shared = len(self.new.clues & self.old.clues)
        return self.is_same, bool(self.is_same_day), shared, -self.at, self.row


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
    if not rest:
        return twins
    days = {one.game.date.isoformat() for one in rest.values() if one.dated}
    refs = history.games_on_days_or_from_tables(database, book, days)
    firsts = versions.first_versions(database, [*refs, *(one.ref for one in twins.values())])
    taken = {firsts[one.ref.id] for one in twins.values()}
    others = {ref: firsts[ref.id] for ref in refs if firsts[ref.id] not in taken}
    pairs = list(_pairs(database, people, rest, others))
    names = {people.person(player.name) for one in arriving for player in one.game.players}
    known = {at: firsts[one.ref.id] for at, one in twins.items()}
    for pair in _matched(pairs, sorted(set(firsts.values())), known, names):
        if current := versions.current_version(database, book, pair.first_version):
            is_same = pair.is_same and current.id == pair.row
            twins[pair.at] = Twin(current, is_same, history.is_in_bin(database, current))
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


def _pairs(
    database: Database, people: People, arriving: dict[int, Incoming], others: dict[GameRef, int]
) -> Iterator[_Pair]:
    """`others` are the stored games to look among, each with its first version."""
    stored, having = {}, dict[object, list[int]]()
    for ref, first in others.items():
        game = games.read(database, ref).game
        stored[ref.id] = first, _outline(game, game.id, True, people)
        for clue in stored[ref.id][1].clues:
            having.setdefault(clue, []).append(ref.id)
    for at, incoming in arriving.items() if stored else ():
        new = _outline(incoming.game, id_from_contents(incoming.game), incoming.dated, people)
        sharing = Counter(chain.from_iterable(having.get(clue, ()) for clue in new.clues))
        rows = [*dict(sharing.most_common(_MOST_COMPARED)), *having.get(new.by_seat, ())]
        for row in set(rows[: 2 * _MOST_COMPARED]):
            first, old = stored[row]
            yield _Pair(at, row, first, new, old)


def _matched(
    pairs: list[_Pair], order: list[int], known: dict[int, int], names: set[str]
) -> list[_Pair]:
    """The likest pairs, with no game in two. `order` and `known`, by position, list first versions.

    An import stores its games one after another, so a match vouches for the games next to it.
    """
    next_to = {first: order[max(at - 1, 0) : at + 2] for at, first in enumerate(order)}
    equal = {(one.at, one.first_version) for one in pairs if one.new.by_seat == one.old.by_seat}

    def is_in_a_run(pair: _Pair) -> bool:
        """Whether its numbers are equal, and those of the next or the previous game too."""
        at, first = pair.at, pair.first_version
        beside = product((at - 1, at + 1), set(next_to[first]) - {first})
        return (at, first) in equal and not equal.isdisjoint(beside)

    def is_in_its_place(pair: _Pair) -> bool:
        """Whether its neighbour in the file is matched with its neighbour in the scorebook."""
        return any(known.get(pair.at + step) in next_to[pair.first_version] for step in (-1, 1))

    by_first: dict[int, list[_Pair]] = {}
    for pair in pairs:
        by_first.setdefault(pair.first_version, []).append(pair)
    matched, known, taken = [], dict(known), set(known.values())
    likely = [pair for pair in pairs if _is_near(pair, names) or is_in_a_run(pair)]
    vouching = set(taken)
    while likely or vouching:
        for pair in sorted(likely, key=lambda one: one.likeness, reverse=True):
            if pair.at not in known and pair.first_version not in taken:
                matched.append(pair)
                known[pair.at] = pair.first_version
                taken.add(pair.first_version)
                vouching.add(pair.first_version)
        beside = {other for first in vouching for other in next_to[first]} - taken
        nearby = (pair for first in beside for pair in by_first.get(first, ()))
        likely = [pair for pair in nearby if _is_somewhat_near(pair, is_in_its_place(pair))]
        vouching.clear()
    return matched


def _is_near(pair: _Pair, names: set[str]) -> bool:
    """A few scores can be equal by chance, so they count only on the same day.

    `names` are those of all the people in the file.
    """
    new, old, is_same_day = pair.new, pair.old, pair.is_same_day
    shared, fewest = len(new.scores & old.scores), min(len(new.scores), len(old.scores))
    has_same_numbers = new.by_seat == old.by_seat
    if has_same_numbers and len(new.by_seat) >= _BEYOND_CHANCE // (2 if is_same_day else 1):
        return True
    # The stored game was first imported with these very hands. For totals, it had no date then.
    if new.id == old.id:
        return True
    if is_same_day is False and shared >= _BEYOND_CHANCE:
        return shared * 4 >= fewest * 3
    if is_same_day is False:
        return new.scores == old.scores and shared > 2
    if is_same_day:
        return shared * 2 >= fewest > 0 or len(new.totals & old.totals) * 2 > len(old.totals)
    is_renamed = has_same_numbers and shared > 0 and names.isdisjoint(old.people - new.people)
    return is_renamed or (shared * 2 >= fewest and (shared > 3 or new.scores == old.scores))


def _is_somewhat_near(pair: _Pair, is_in_its_place: bool) -> bool:
    new, old = pair.new, pair.old
    if pair.is_same_day is False and not is_in_its_place:
        return new.scores == old.scores or new.by_seat == old.by_seat
    shared = max(len(new.scores & old.scores), len(new.by_seat & old.by_seat))
    return shared * 2 >= min(len(new.scores), len(old.scores))


def _outline(game: Game, game_id: str, is_dated: bool, people: People) -> _Outline:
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
    date = game.date.isoformat() if is_dated else None
    return _Outline(game_id, date, totals if game.totals_only else scores, totals, by_seat)
