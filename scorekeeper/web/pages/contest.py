"""A contest's page, which starts the app, and what only the server makes for it."""

from dataclasses import replace

from flask import Blueprint, Response, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.client import screens
from scorekeeper.golf.contest.rankings import RANKINGS
from scorekeeper.golf.messages import Message
from scorekeeper.sheets.season_text import shown_value
from scorekeeper.sheets.sheet import blank_sheet, contest_sheet
from scorekeeper.storage import contest_games, contests, games
from scorekeeper.storage.contest_games import StoredContest
from scorekeeper.translations import say, speaking
from scorekeeper.web.contest_access import contest_visit, guard_contest, organised_with
from scorekeeper.web.http.addresses import qr_code, shareable
from scorekeeper.web.notices import notify
from scorekeeper.web.pages.public.printing import send_sheet, sheet_options
from scorekeeper.web.services import database

blueprint = guard_contest(Blueprint("contest", __name__, url_prefix="/c/<key>"))


@blueprint.get("")
def page() -> str:
    stored = _stored()
    ranking = RANKINGS[stored.contest.ranking]
    return render_template(
        "contest/contest.html", stored=stored, ranking=ranking, shown_value=shown_value
    )


@blueprint.get(screens.route("CONTEST_SCREENS"))
def screen(name: str) -> str:
    """The app draws these by itself."""
    return page()


@blueprint.get("/links")
def links() -> str:
    here = contest_visit()
    contest = contests.read(database(), here.ref)
    return render_template("contest/links.html", contest=contest, keys=here.keys)


@blueprint.post("/links")
def replace_links() -> ResponseReturnValue:
    with database().writing():
        ref = contests.replace_links(database(), organised_with(contest_visit().key))
    notify(Message("This contest has new links. The old ones no longer work."))
    return redirect(url_for(".links", key=ref.organise_key), 303)


@blueprint.get("/code.svg")
def code() -> Response:
    """For the room's board, so it is never the organiser's."""
    keys = contest_visit().keys
    link, _ = shareable(url_for(".page", key=keys.get("play", keys["watch"])))
    drawing = str(qr_code(link)).replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
    return Response(drawing, mimetype="image/svg+xml")


@blueprint.get("/export.pdf")
def results() -> Response:
    stored, options = _stored(), sheet_options()
    dates = [game.progress.date for game in stored.games if game.progress.outcome]
    sheet = contest_sheet(
        stored.contest,
        stored.standings,
        dates,
        paper=options["paper"],
        language=options["language"],
    )
    return send_sheet(sheet, as_attachment=False)


@blueprint.get("/draws/<int:number>/tables/<int:table>/slip.pdf")
def slip(number: int, table: int) -> Response:
    keys = [one.watch_key for one in _stored().draws.get(number, []) if one.table == table]
    ref = games.find_game(database(), keys[0]) if keys else None
    if ref is None:
        abort(404)
    game = games.load(database(), ref).game
    names = [player.name for player in game.players_in_order]
    sheet = blank_sheet(rules=game.rules, names=names, **sheet_options())
    with speaking(sheet.language):
        heading = say(Message("Draw {draw} · Table {table}", draw=number, table=table))
    return send_sheet(replace(sheet, title=heading), as_attachment=False)


def _stored() -> StoredContest:
    return contest_games.load(database(), contest_visit().ref)
