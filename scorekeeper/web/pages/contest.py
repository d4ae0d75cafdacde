"""A contest's own page."""

from flask import Blueprint, render_template

from scorekeeper.golf.contest.rankings import RANKINGS
from scorekeeper.storage import contest_games
from scorekeeper.web.contest_access import contest_visit, guard_contest
from scorekeeper.web.services import database

blueprint = guard_contest(Blueprint("contest", __name__, url_prefix="/c/<key>"))


@blueprint.get("")
def page() -> str:
    stored = contest_games.load(database(), contest_visit().ref)
    ranking = RANKINGS[stored.contest.ranking]
    return render_template("contest/contest.html", stored=stored, ranking=ranking)
