"""The API's routes for contests."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from flask import Blueprint, Response, url_for

from scorekeeper import workers
from scorekeeper.golf.contest import draw, state
from scorekeeper.golf.contest.state import CHOICES, read_people
from scorekeeper.golf.game import moves
from scorekeeper.golf.messages import Conflict, Invalid, Message
from scorekeeper.golf.numbers import typed_number, whole_number
from scorekeeper.golf.rules.kinds import switch
from scorekeeper.storage import books, contest_games, contests, games
from scorekeeper.storage.contest_games import StoredContest
from scorekeeper.storage.contests import ContestRef
from scorekeeper.storage.keys import new_contest_id, new_game_id
from scorekeeper.web.access import hold_book, invited_to, playable
from scorekeeper.web.api.body import json_body, read_request_id
from scorekeeper.web.api.contest_shapes import contest_answer
from scorekeeper.web.contest_access import (
    contest_visit,
    contest_with,
    guard_contest,
    organised_with,
)
from scorekeeper.web.http.language import today
from scorekeeper.web.services import database, services
from scorekeeper.web.starting import own_book

blueprint = guard_contest(Blueprint("contests", __name__))


@blueprint.post("/api/contests")
def create() -> Response:
    body = json_body("book", "name", "players", "rules", "ranking", "request_id")
    if "book" not in body:
        raise Invalid("invalid_body", Message("A contest needs “book”, a scorebook’s key."))
    book = books.book_with_key(database(), body["book"])
    contest = state.new_contest(new_contest_id(), body)
    request_id = read_request_id(body.get("request_id"))
    asked = request_id and f"create:{request_id}"
    with database().writing():
        ref = contests.made_by(database(), book.id, asked)
        if ref is None:
            services().games_limit.use(Message("new games"))
            ref = contests.create(database(), book.id, contest)
            contests.note_request(database(), ref, asked)
    response = contest_answer(contest_with(ref.organise_key), 201)
    response.location = url_for(".get", key=ref.organise_key)
    return response


@blueprint.post("/sync/contests")
def start_from_app() -> Response:
    """In this browser's scorebook, under the id that the phone gave it."""
    body = json_body("id", "name", "rules", "ranking")
    contest = state.new_contest(body.get("id"), body)
    with database().writing():
        book = own_book(invited_to())
        ref = contests.find_in_book(database(), book.id, contest.id)
        if ref is None:
            services().games_limit.use(Message("new games"))
            ref = contests.create(database(), book.id, contest)
    hold_book(book)
    return contest_answer(contest_with(ref.organise_key), for_app=True)


@blueprint.get("/api/contests/<key>")
def get() -> Response:
    return contest_answer(contest_visit())


@blueprint.get("/sync/contests/<key>")
def get_for_app() -> Response:
    return contest_answer(contest_visit(), for_app=True)


@blueprint.post("/api/contests/<key>")
def change() -> Response:
    body = json_body(*CHOICES, "arrives", "add_game", "take_out_game", "request_id")

    def apply(ref: ContestRef) -> None:
        contest = state.with_choices(contests.read(database(), ref), body)
        if "arrives" in body:
            contest = state.with_choices(contest, {"players": [*contest.players, body["arrives"]]})
        contests.update(database(), ref, contest)
        if "add_game" in body:
            game = playable(body["add_game"])
            if game is None:
                raise games.unknown_game()
            contests.add_game(database(), ref, game)
        if "take_out_game" in body:
            game_id = read_request_id(body["take_out_game"], "take_out_game")
            contests.take_out(database(), ref, str(game_id))

    return _once(body, apply)


@blueprint.post("/api/contests/<key>/draws")
def make_draw() -> Response:
    body = json_body("players", "tables", "again", "number", "request_id")
    stored = contest_games.load(database(), contest_visit().ref)
    last = max(stored.draws, default=0)
    is_again = switch("again", body.get("again", False)) and last > 0
    number = last if is_again else last + 1
    last_tables = stored.draws.get(last, [])
    usual = dict.fromkeys(name for game in last_tables for name in game.progress.players)
    people = read_people(body.get("players", list(usual or stored.players)))
    count = draw.table_count(len(people), body.get("tables"))
    tables = _drawn(stored, number, people, count)

    def apply(ref: ContestRef) -> None:
        if contests.last_draw(database(), ref) != last or body.get("number", number) != number:
            raise Conflict("conflict", Message("Someone else has just made a draw."))
        _seat(ref, number, tables, afresh=True)

    return _once(body, apply, 201)


@blueprint.post("/api/contests/<key>/draws/<number>")
def change_draw(number: str) -> Response:
    body = json_body("tables", "request_id")
    tables = body.get("tables")
    if not isinstance(tables, list) or not all(isinstance(one, list) for one in tables):
        raise Invalid("invalid_players", Message("“tables” must be a list of lists of names."))

    def apply(ref: ContestRef) -> None:
        last = contests.last_draw(database(), ref)
        _seat(ref, whole_number(typed_number(number), "draw", 1, last, Message("The draw")), tables)

    return _once(body, apply)


@blueprint.post("/api/contests/<key>/links")
def replace_links() -> Response:
    json_body()
    with database().writing():
        ref = contests.replace_links(database(), organised_with(contest_visit().key))
    return contest_answer(contest_with(ref.organise_key))


def _once(body: dict[str, Any], apply: Callable[[ContestRef], None], status: int = 200) -> Response:
    """Make a change, all or nothing, unless its `request_id` has been applied."""
    key, request_id = contest_visit().key, read_request_id(body.get("request_id"))
    with database().writing():
        ref = organised_with(key)
        if not contests.was_applied(database(), ref, request_id):
            apply(ref)
            contests.note_request(database(), ref, request_id)
    return contest_answer(contest_with(key), status)


def _drawn(
    stored: StoredContest, number: int, people: Sequence[str], count: int
) -> list[list[str]]:
    earlier = [game.progress.players for game in stored.games if game.draw != number]
    search = partial(draw.draw, people, count, earlier, secrets.randbits(64))
    found = search(draw.QUICK)
    is_best = not found.cost or count == 1
    return (found if is_best else workers.run(partial(search, draw.THOROUGH))).tables


def _seat(ref: ContestRef, number: int, tables: list[list[str]], *, afresh: bool = False) -> None:
    contest = contests.read_open(database(), ref)
    people = read_people([name for table in tables for name in table])
    services().games_limit.use(Message("new games"))
    contests.update(database(), ref, state.signed_up(contest, people))
    if afresh:
        contests.seat(database(), ref, number, {})
    fresh = {
        table: moves.new_game(new_game_id(), today(), names, contest.rules)
        for table, names in enumerate(tables, 1)
        if names
    }
    contests.seat(database(), ref, number, fresh)
