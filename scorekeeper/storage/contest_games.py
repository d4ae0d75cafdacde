"""A contest as it stands: its games, how far each is, and the standings.

Boards ask for this every second, so each version of a game is scored once and remembered.
"""

import datetime
import hashlib
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from cachetools import LRUCache

from scorekeeper import workers
from scorekeeper.golf.contest.rankings import Line, Outcome, outcome_of, standings_of
from scorekeeper.golf.contest.state import Contest
from scorekeeper.golf.history.people import People
from scorekeeper.golf.names import folded
from scorekeeper.storage import contests, games
from scorekeeper.storage.books import book_by_id
from scorekeeper.storage.contests import ContestRef
from scorekeeper.storage.database import Database
from scorekeeper.storage.keys import UnknownKey
from scorekeeper.storage.merges import people_of

_SCORED_IN_A_REQUEST = 25
_ITS_GAMES = (
    "FROM entries JOIN games ON games.id = game "
    "WHERE contest = ? AND in_bin = 0 AND book IS NOT NULL"
)


class Progress(NamedTuple):
    id: str
    date: datetime.date
    players: tuple[str, ...]
    """In their order of play."""
    hands: int
    round: int | None
    rounds: int | None
    """`None` when it is played to a limit."""
    outcome: Outcome | None
    """`None` until it is finished."""


class ContestGame(NamedTuple):
    progress: Progress
    draw: int | None
    table: int | None
    play_key: str
    watch_key: str


@dataclass(frozen=True)
class StoredContest:
    ref: ContestRef
    contest: Contest
    games: list[ContestGame]
    """Oldest first. Here and in `players`, a merged name is given as the name that it counts as."""
    players: tuple[str, ...]
    """Those who signed up, then the others in its games."""

    @cached_property
    def draws(self) -> dict[int, list[ContestGame]]:
        drawn: dict[int, list[ContestGame]] = {}
        for game in sorted(self.games, key=lambda one: (one.draw or 0, one.table or 0)):
            if game.draw:
                drawn.setdefault(game.draw, []).append(game)
        return drawn

    @property
    def standings(self) -> list[Line]:
        outcomes = tuple(one.progress.outcome for one in self.games if one.progress.outcome)
        return _standings(self.contest.ranking, self.players, outcomes)


_standings = lru_cache(maxsize=16)(standings_of)
_known_lock = threading.Lock()
_known: LRUCache[str, Progress] = LRUCache(2048)
"""By the game's version."""


def state_of(database: Database, ref: ContestRef) -> str:
    """Changes whenever `load` could give something else. It reads no game."""
    versions = database.rows(f"SELECT group_concat(version) {_ITS_GAMES}", ref.id)[0][0]
    merges = "SELECT group_concat(name || '=' || into_name) FROM merged_names WHERE book = ?"
    state = ref.version, versions, database.rows(merges, ref.book)[0][0]
    return hashlib.sha256(repr(state).encode()).hexdigest()[:16]


def load(database: Database, ref: ContestRef) -> StoredContest:
    """This scores games, so call it outside a write."""
    with database.reading():
        contest = contests.read(database, ref)
        people = people_of(database, book_by_id(database, ref.book))
        rows = database.rows(
            "SELECT game, version, draw, table_number, entries.play_key, entries.watch_key "
            f"{_ITS_GAMES} ORDER BY date, game",
            ref.id,
        )
    with _known_lock:
        found = {row["game"]: _known.get(row["version"]) for row in rows}
    missing = [game_row for game_row, progress in found.items() if not progress]
    job = partial(_scored, database, missing)
    fresh = workers.run(job) if len(missing) > _SCORED_IN_A_REQUEST else job()
    with _known_lock:
        for game_row, version, progress in fresh:
            found[game_row] = _known[version] = progress
    its_games = [
        ContestGame(_with_main_names(known, people), *placing)
        for game_row, _, *placing in rows
        if (known := found[game_row])
    ]
    names = [*_main_names(contest.players, people).values()]
    names += [name for game in its_games for name in game.progress.players]
    players: dict[str, str] = {}
    for name in dict.fromkeys(names):
        players.setdefault(folded(name), name)
    return StoredContest(ref, contest, its_games, tuple(players.values()))


def _scored(database: Database, game_rows: Sequence[int]) -> list[tuple[int, str, Progress]]:
    scored = []
    for ref in (one for row in game_rows for one in games.refs(database, "id = ?", row)):
        try:
            stored = games.read(database, ref)
        except UnknownKey:
            continue
        game, tally = stored.game, stored.tally
        progress = Progress(
            game.id,
            game.date,
            tuple(player.name for player in game.players_in_order),
            len(game.hands),
            tally.current.number if tally.current else None,
            None if game.plays_to_limit else game.final_round,
            outcome_of(tally) if tally.finished else None,
        )
        scored.append((ref.id, stored.ref.version, progress))
    return scored


def _main_names(names: Sequence[str], people: People) -> dict[str, str]:
    """Two names in one list are two people, whatever was merged."""
    persons = [people.person(name) for name in names]
    return {
        name: people.main_name(name) if persons.count(person) == 1 else name
        for name, person in zip(names, persons, strict=True)
    }


def _with_main_names(progress: Progress, people: People) -> Progress:
    if not people.links or not any(map(people.is_merged, progress.players)):
        return progress
    main, outcome = _main_names(progress.players, people), progress.outcome
    if outcome:
        finishes = tuple(one._replace(name=main[one.name]) for one in outcome.finishes)
        outcome = outcome._replace(finishes=finishes)
    return progress._replace(players=tuple(main.values()), outcome=outcome)
