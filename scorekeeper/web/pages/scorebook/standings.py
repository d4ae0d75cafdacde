"""The scorebook's standings, and each player's page."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.history.people import People
from scorekeeper.golf.history.stats import Record, Season, season_of
from scorekeeper.golf.messages import Invalid, Message, quoted
from scorekeeper.storage import history
from scorekeeper.storage.history import Search
from scorekeeper.storage.keys import UnknownKey
from scorekeeper.storage.merges import people_of, store_people
from scorekeeper.web.access import current_book, required_book
from scorekeeper.web.http.heavy import heavy
from scorekeeper.web.http.parameters import date_range
from scorekeeper.web.notices import notify
from scorekeeper.web.services import database

blueprint = Blueprint("standings", __name__, url_prefix="/standings")


@blueprint.get("")
@heavy
def page() -> ResponseReturnValue:
    book, refusal, season = current_book(), None, season_of([], People())
    try:
        if book:
            games = history.games_of(database(), book, Search(*date_range()))
            season = season_of(games, people_of(database(), book))
    except Invalid as refused:
        refusal = refused
    return render_template(
        "scorebook/standings.html", season=season, dates=_dates(), refusal=refusal
    ), 422 if refusal else 200


@blueprint.get("/player")
@heavy
def player() -> str:
    book = required_book()
    people, days = people_of(database(), book), date_range()
    season = season_of(history.games_of(database(), book, Search(*days)), people)
    record = _record(season, people, request.args.get("name", ""))
    never_met = [
        other.name
        for person, other in season.records.items()
        if other is not record and person not in record.rivals
    ]
    return render_template(
        "scorebook/player.html",
        record=record,
        season=season,
        dates=_dates(),
        date_range=days,
        other_names=people.other_names(record.name),
        candidates=sorted(never_met),
    )


@blueprint.post("/merge")
@heavy
def merge() -> ResponseReturnValue:
    book = required_book()
    people = people_of(database(), book)
    season = season_of(history.games_of(database(), book), people)
    name, into = (_record(season, people, request.form.get(f, "")).name for f in ("name", "into"))
    pair = {people.person(name), people.person(into)}
    for game in history.games_of(database(), book):
        if len(pair) == 2 and pair <= {people.person(one.name) for one in game.players}:
            raise Invalid(
                "two_people",
                Message(
                    "{name} and {other} both played on {date}, so they are two people.",
                    name=name,
                    other=into,
                    date=game.date,
                ),
            )
    store_people(database(), book, people.merge(name, into))
    notify(
        Message("{name} now counts as {other}.", name=name, other=into),
        url_for(".separate", name=name),
    )
    return redirect(url_for(".player", name=into), 303)


@blueprint.post("/separate")
def separate() -> ResponseReturnValue:
    book, name = required_book(), request.args.get("name", "")
    store_people(database(), book, people_of(database(), book).separate(name))
    notify(Message("{name} is counted apart again.", name=quoted(name)))
    return redirect(url_for(".page"), 303)


def _record(season: Season, people: People, name: str) -> Record:
    record = season.records.get(people.person(name))
    if record is None:
        raise UnknownKey(
            "unknown_player", Message("“{name}” has no games here.", name=quoted(name))
        )
    return record


def _dates() -> dict[str, str]:
    return {name: text for name in ("from", "to") if (text := request.args.get(name))}
