"""Finding, creating and changing one game. Every change goes through `change_game`."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from cachetools import LRUCache

from scorekeeper.golf.game import Game, changes
from scorekeeper.golf.game.going_out import is_undecided
from scorekeeper.golf.game.tally import Tally, tally_of
from scorekeeper.golf.messages import Invalid, Message
from scorekeeper.storage import log
from scorekeeper.storage.database import Database
from scorekeeper.storage.keys import UnknownKey, new_key
from scorekeeper.storage.rows import new_version, read_game, update_game
from scorekeeper.storage.wild_hands import NotScoredYet, quick_to_tally, score_wild_hands


class GameRef(NamedTuple):
    """What one row tells of a game: enough to check a key and to answer an unchanged poll."""

    id: int
    book: int | None
    play_key: str
    watch_key: str
    version: str
    changed_at: float
    through_contest: str | None = None
    """If these are the keys that its contest gives out, that contest's status."""


@dataclass
class StoredGame:
    ref: GameRef
    game: Game
    _tally: Tally | None = None
    is_undecided: bool = False
    """Known only once it is abridged."""
    _tally_before: Tally | None = None

    @property
    def tally(self) -> Tally:
        """Never ask for it inside a write: it may wait for a worker."""
        if self._tally is None:
            score_wild_hands(self.game)
            self._tally, self._tally_before = tally_of(self.game, self._tally_before), None
        return self._tally

    def abridged(self) -> "StoredGame":
        """With the whole game's standings, but only its last round's hands."""
        last = self.game.rounds_begun
        hands = {spot: hand for spot, hand in self.game.hands.items() if spot[0] == last}
        game = replace(self.game, hands=hands, revisions={})
        return StoredGame(
            self.ref, game, replace(self.tally, game=game, rounds=()), is_undecided(self.tally)
        )


@dataclass(frozen=True)
class Changed:
    stored: StoredGame
    change_id: int | None
    """`None` when nothing changed."""


def unknown_game() -> UnknownKey:
    return UnknownKey(
        "unknown_key",
        Message("No game has this link. It may have been deleted, or its link replaced."),
    )


_REF = "id, book, play_key, watch_key, version, changed_at"
_THROUGH_CONTEST = (
    "SELECT game, games.book, entries.play_key, entries.watch_key, games.version, changed_at, "
    "status FROM entries JOIN games ON games.id = game JOIN contests ON contests.id = contest "
    "WHERE in_bin = 0 AND "
)
_BACK_FROM_WITHDRAWAL = (
    "UPDATE games SET book = (SELECT contests.book FROM contests JOIN entries "
    "ON contests.id = contest WHERE game = ?1) WHERE id = ?1"
)
"""A table that was drawn again has been played all the same, so it counts."""
_latest_lock = threading.Lock()
_latest: LRUCache[str, StoredGame] = LRUCache(64)
"""By play key. An entry is used only while its version is the one in the database."""


def refs(database: Database, condition: str, *parameters: object) -> list[GameRef]:
    rows = database.rows(f"SELECT {_REF} FROM games WHERE {condition}", *parameters)
    return [GameRef(*row) for row in rows]


def find_game(database: Database, key: str) -> GameRef | None:
    found = refs(database, "(play_key = ?1 OR watch_key = ?1) AND in_bin = 0", key)
    if found:
        return found[0]
    row = database.row(f"{_THROUGH_CONTEST} (entries.play_key = ?1 OR entries.watch_key = ?1)", key)
    return GameRef(*row) if row else None


def through_contest(database: Database, ref: GameRef) -> GameRef:
    """The same game, with the keys that its contest gives out."""
    row = database.row(f"{_THROUGH_CONTEST} game = ?", ref.id)
    if row is None:
        raise unknown_game()
    return GameRef(*row)


def _current(database: Database, ref: GameRef) -> GameRef:
    """As it is now, if its keys are still the same."""
    own = refs(database, "play_key = ?", ref.play_key)
    current = own[0] if own else find_game(database, ref.play_key)
    if current is None:
        raise unknown_game()
    return current


def load(database: Database, ref: GameRef) -> StoredGame:
    with _latest_lock:
        known = _latest.get(ref.play_key)
    if known and known.ref == ref:
        return known
    return _cached(read(database, ref))


def _cached(stored: StoredGame) -> StoredGame:
    with _latest_lock:
        _latest[stored.ref.play_key] = stored
    return stored


def read(database: Database, ref: GameRef) -> StoredGame:
    """As `load`, for passes over many games, which would push the live ones out of the cache."""
    with database.reading():
        current = _current(database, ref)
        row = database.rows("SELECT * FROM games WHERE id = ?", current.id)[0]
        return StoredGame(current, read_game(database.connection, row))


def was_applied(database: Database, ref: GameRef, request_id: str) -> bool:
    query = "SELECT 1 FROM requests WHERE game = ? AND request_id = ?"
    return database.row(query, ref.id, request_id) is not None


def change_game(
    database: Database,
    ref: GameRef,
    move: Callable[[Game], Game],
    request_id: str | None = None,
    undoes: int | None = None,
) -> Changed:
    """Apply `move` to the game as it is now. A `request_id` is applied once at most."""
    while True:
        try:
            return _change(database, ref, move, request_id, undoes)
        except NotScoredYet as slow:
            score_wild_hands(slow.game)


def _change(
    database: Database,
    ref: GameRef,
    move: Callable[[Game], Game],
    request_id: str | None,
    undoes: int | None,
) -> Changed:
    with database.writing() as connection:
        current = find_game(database, ref.play_key)
        if current is None:
            raise unknown_game()
        stored = load(database, current)
        if request_id and was_applied(database, ref, request_id):
            return Changed(stored, None)
        # The move may tally the game, and so will its answer, which must not fail once it is made.
        before = quick_to_tally(stored.game)
        after = quick_to_tally(move(before))
        change = changes.change_between(before, after)
        raised = {spot for spot, _ in after.revisions.items() - before.revisions.items()}
        if change or raised:
            update_game(connection, ref.id, after, change, raised)
            if change.hands and current.through_contest and current.book is None:
                connection.execute(_BACK_FROM_WITHDRAWAL, [ref.id])
            stored = StoredGame(_current(database, ref), after, _tally_before=stored._tally)
        change_id = log.append(connection, ref.id, change, undoes) if change else None
        if request_id:
            connection.execute(
                "INSERT INTO requests (game, request_id, change) VALUES (?, ?, ?)",
                [ref.id, request_id, change_id],
            )
    return Changed(_cached(stored), change_id)


def undo_change(
    database: Database,
    ref: GameRef,
    change_id: int | None,
    request_id: str | None = None,
    revision: int | None = None,
) -> Changed:
    logged = log.find_change(database, ref.id, change_id) if change_id else None
    if logged is None:
        raise Invalid(
            "unknown_change",
            Message("There is nothing to undo: someone else may have entered the same hand first."),
        )
    return change_game(
        database,
        ref,
        lambda game: changes.undo(game, logged.change, revision),
        request_id,
        logged.id,
    )


def replace_game_keys(database: Database, ref: GameRef) -> GameRef:
    with database.writing() as connection:
        connection.execute(
            "UPDATE games SET play_key = ?, watch_key = ?, version = ?, relinked = 1 WHERE id = ?",
            [new_key(), new_key(), new_version(), ref.id],
        )
        replace_contest_keys_of_game(database, ref.id)
        return refs(database, "id = ?", ref.id)[0]


def replace_contest_keys_of_game(database: Database, game_row: int) -> None:
    with database.writing() as connection:
        connection.execute(
            "UPDATE entries SET play_key = ?, watch_key = ? WHERE game = ?",
            [new_key(), new_key(), game_row],
        )
