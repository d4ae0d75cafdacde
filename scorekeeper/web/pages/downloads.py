"""Games as files: one through its key, or a scorebook's through its cookie."""

from collections.abc import Iterable, Mapping

from flask import Blueprint, Response

from scorekeeper.exchange.export import FORMATS, export
from scorekeeper.golf.game import Game
from scorekeeper.sheets.sheet import game_sheet
from scorekeeper.storage import history
from scorekeeper.storage.merges import people_of
from scorekeeper.web.access import guard, required_book, visit
from scorekeeper.web.http.heavy import heavy
from scorekeeper.web.http.language import today
from scorekeeper.web.pages.public.printing import send_sheet, sheet_options
from scorekeeper.web.pages.scorebook.history import chosen_search
from scorekeeper.web.services import database

blueprint = guard(Blueprint("downloads", __name__))
_FORMATS = ", ".join(FORMATS)


@blueprint.get(f"/g/<key>/export.<any({_FORMATS}, pdf):kind>")
def download(kind: str) -> Response:
    game = visit().stored.game
    if kind == "pdf":
        return send_sheet(game_sheet(game, **sheet_options()), as_attachment=True)
    return heavy(_file)(kind, [game], {}, f"golf-{game.date}-{game.id}")


@blueprint.get(f"/history/export.<any({_FORMATS}):kind>")
@heavy
def download_book(kind: str) -> Response:
    book = required_book()
    games = history.games_of(database(), book, chosen_search(book))
    return _file(kind, games, people_of(database(), book).merged, f"golf-{today()}")


def _file(kind: str, games: Iterable[Game], merged: Mapping[str, str], name: str) -> Response:
    response = Response(export(kind, games, merged), content_type=FORMATS[kind])
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{kind}")
    return response
