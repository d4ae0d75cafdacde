"""Contests, and which games are in them.

A game in a contest has a second pair of keys, which are all that the contest ever shows. So
closing it or replacing its links holds back what it gave, and leaves the game's own links alone.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.golf.contest.state import Contest, new_contest, write_choices
from scorekeeper.golf.game import Game
from scorekeeper.golf.messages import Conflict, Invalid, Message
from scorekeeper.storage import starts
from scorekeeper.storage.database import Database
from scorekeeper.storage.games import GameRef, replace_contest_keys_of_game
from scorekeeper.storage.keys import UnknownKey, new_key
from scorekeeper.storage.rows import new_version


class ContestRef(NamedTuple):
    """Enough to check a key. `version` changes with everything but its games' own changes."""

    id: int
    book: int
    organise_key: str
    play_key: str
    watch_key: str
    version: str


def unknown_contest() -> UnknownKey:
    return UnknownKey(
        "unknown_key", Message("No contest has this link. It may have been replaced.")
    )


def refs(database: Database, condition: str, *parameters: object) -> list[ContestRef]:
    query = f"SELECT {', '.join(ContestRef._fields)} FROM contests WHERE {condition}"
    return [ContestRef(*row) for row in database.rows(query, *parameters)]


def with_key(database: Database, key: str) -> ContestRef:
    found = refs(database, "organise_key = ?1 OR play_key = ?1 OR watch_key = ?1", key)
    if not found:
        raise unknown_contest()
    return found[0]


def find_in_book(database: Database, book_id: int, contest_id: str) -> ContestRef | None:
    return next(iter(refs(database, "book = ? AND public_id = ?", book_id, contest_id)), None)


def listed_in(database: Database, book_id: int) -> list[dict[str, str]]:
    """Oldest first, each with its organiser's key. A closed one that has no game is left out."""
    rows = database.rows(
        "SELECT organise_key AS key, json_extract(choices, '$.name') AS name, status FROM contests "
        "WHERE book = ? AND (status = 'open' OR id IN (SELECT contest FROM entries)) ORDER BY id",
        book_id,
    )
    return list(map(dict, rows))


def contest_of(database: Database, game: GameRef) -> ContestRef | None:
    found = refs(database, "id = (SELECT contest FROM entries WHERE game = ?)", game.id)
    return next(iter(found), None)


def read(database: Database, ref: ContestRef) -> Contest:
    row = database.row("SELECT public_id, status, choices FROM contests WHERE id = ?", ref.id)
    if row is None:
        raise unknown_contest()
    return new_contest(row["public_id"], json.loads(row["choices"]) | {"status": row["status"]})


def read_open(database: Database, ref: ContestRef) -> Contest:
    contest = read(database, ref)
    if not contest.is_open:
        raise Conflict("contest_closed", Message("This contest is closed. Reopen it first."))
    return contest


def last_draw(database: Database, ref: ContestRef) -> int:
    query = "SELECT max(draw) FROM entries JOIN games ON id = game WHERE contest = ? AND in_bin = 0"
    return database.rows(query, ref.id)[0][0] or 0


def create(database: Database, book_id: int, contest: Contest) -> ContestRef:
    with database.writing() as connection:
        key = new_key()
        connection.execute(
            "INSERT INTO contests (book, public_id, organise_key, play_key, watch_key, version, "
            "status, choices) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [book_id, contest.id, key, new_key(), new_key(), new_version(), *_columns(contest)],
        )
        return with_key(database, key)


def update(database: Database, ref: ContestRef, contest: Contest) -> None:
    with database.writing() as connection:
        connection.execute(
            "UPDATE contests SET status = ?, choices = ?, version = ? WHERE id = ?",
            [*_columns(contest), new_version(), ref.id],
        )


def was_applied(database: Database, ref: ContestRef, request_id: str | None) -> bool:
    query = "SELECT 1 FROM contest_requests WHERE contest = ? AND request_id = ?"
    return database.row(query, ref.id, request_id) is not None


def note_request(database: Database, ref: ContestRef, request_id: str | None) -> None:
    if request_id:
        with database.writing() as connection:
            connection.execute(
                "INSERT INTO contest_requests (contest, request_id) VALUES (?, ?)",
                [ref.id, request_id],
            )


def made_by(database: Database, book_id: int, request_id: str | None) -> ContestRef | None:
    noted = "SELECT 1 FROM contest_requests WHERE contest = id AND request_id = ?"
    return next(iter(refs(database, f"book = ? AND EXISTS ({noted})", book_id, request_id)), None)


def enter(
    database: Database,
    ref: ContestRef,
    game_row: int,
    draw: int | None = None,
    table: int | None = None,
) -> None:
    """Put a game of its scorebook in the contest, unless it is in one."""
    with database.writing() as connection:
        connection.execute(
            "INSERT OR IGNORE INTO entries (game, contest, draw, table_number, play_key, "
            "watch_key) VALUES (?, ?, ?, ?, ?, ?)",
            [game_row, ref.id, draw, table, new_key(), new_key()],
        )
        _touch(database, ref)


def add_game(database: Database, ref: ContestRef, game: GameRef) -> None:
    with database.writing():
        read_open(database, ref)
        if game.book != ref.book:
            raise Invalid(
                "other_scorebook", Message("That game is not in this contest’s scorebook.")
            )
        other = contest_of(database, game)
        if other and other.id != ref.id:
            raise Conflict("other_contest", Message("That game is already in another contest."))
        enter(database, ref, game.id)


def follow(database: Database, rematch: GameRef, before: GameRef) -> None:
    """A rematch is in the open contest of the game before it, unless a draw made that game."""
    its = "status = 'open' AND id = (SELECT contest FROM entries WHERE game = ? AND draw IS NULL)"
    for ref in refs(database, f"{its} AND book = ?", before.id, rematch.book):
        enter(database, ref, rematch.id)


def hand_on(database: Database, game_row: int, to_row: int) -> None:
    """Inside a write. Another version of a game takes its place in its contest."""
    query = "UPDATE OR REPLACE entries SET game = ? WHERE game = ?"
    database.connection.execute(query, [to_row, game_row])


def take_out(database: Database, ref: ContestRef, game_id: str) -> None:
    """The game stays in the scorebook."""
    with database.writing() as connection:
        read_open(database, ref)
        connection.execute(
            "DELETE FROM entries WHERE contest = ? "
            "AND game IN (SELECT id FROM games WHERE book = ? AND public_id = ?)",
            [ref.id, ref.book, game_id],
        )
        _touch(database, ref)


def seat(database: Database, ref: ContestRef, draw: int, tables: Mapping[int, Game]) -> None:
    """Make `tables` the games of that draw. A table whose players are the same keeps its game.

    Any other game is withdrawn, not deleted, since a table with no Wi-Fi may be playing it. It is
    in no scorebook and no list until a hand arrives: see `games.change_game`.
    """
    with database.writing() as connection:
        rows = database.rows(
            "SELECT table_number, game FROM entries JOIN games ON id = game "
            "WHERE contest = ? AND draw = ? AND in_bin = 0",
            ref.id,
            draw,
        )
        before: dict[int, int] = dict(map(tuple, rows))
        for number, game in tables.items():
            names = {player.name for player in game.players}
            if number in before and _names_at(database, before[number]) == names:
                del before[number]
            else:
                enter(database, ref, starts.create_game(database, game, ref.book).id, draw, number)
        for number, game_row in before.items():
            _check_unplayed(database, game_row, number)
            connection.execute("UPDATE games SET book = NULL WHERE id = ?", [game_row])
            connection.execute(
                "UPDATE entries SET draw = NULL, table_number = NULL WHERE game = ?", [game_row]
            )
        _touch(database, ref)


def replace_links(database: Database, ref: ContestRef) -> ContestRef:
    with database.writing() as connection:
        key = new_key()
        connection.execute(
            "UPDATE contests SET organise_key = ?, play_key = ?, watch_key = ?, version = ? "
            "WHERE id = ?",
            [key, new_key(), new_key(), new_version(), ref.id],
        )
        for row in database.rows("SELECT game FROM entries WHERE contest = ?", ref.id):
            replace_contest_keys_of_game(database, row["game"])
        return with_key(database, key)


def _columns(contest: Contest) -> tuple[str, str]:
    choices = write_choices(contest)
    return choices.pop("status"), json.dumps(choices)


def _touch(database: Database, ref: ContestRef) -> None:
    query = "UPDATE contests SET version = ? WHERE id = ?"
    database.connection.execute(query, [new_version(), ref.id])


def _names_at(database: Database, game_row: int) -> set[str]:
    return {
        row["name"] for row in database.rows("SELECT name FROM players WHERE game = ?", game_row)
    }


def _check_unplayed(database: Database, game_row: int, table: int) -> None:
    played = "SELECT 1 FROM hands WHERE game = ? AND coalesce(cards, points) IS NOT NULL"
    if database.row(played, game_row):
        began = Message("Table {table} has begun, so its players stay as they are.", table=table)
        raise Conflict("table_has_begun", began)
