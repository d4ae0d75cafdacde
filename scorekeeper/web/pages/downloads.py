"""Games as files: one through its key, or a scorebook's through its cookie."""

from collections.abc import Iterable, Mapping

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from scorekeeper.exchange.export import FORMATS, export
from scorekeeper.golf.game import Game
from scorekeeper.sheets.sheet import Sheet, game_sheet
from scorekeeper.storage import history
from scorekeeper.storage.merges import people_of
from scorekeeper.web.access import guard, required_book, visit
from scorekeeper.web.http.heavy import heavy
from scorekeeper.web.http.language import today
from scorekeeper.web.pages.public.printing import (
    choosing_page,
    pdf_or_page,
    preview_of,
    sheet_options,
)
from scorekeeper.web.pages.scorebook.search import chosen_search
from scorekeeper.web.services import database

blueprint = guard(Blueprint("downloads", __name__))
_FORMATS = ", ".join(FORMATS)


@blueprint.get(f"/g/<key>/export.<any({_FORMATS}, pdf):kind>")
def download(kind: str) -> ResponseReturnValue:
    game = visit().stored.game
    if kind == "pdf":
        return pdf_or_page(_sheet, "print_game", as_attachment=True, key=visit().key)
    return heavy(_file)(kind, [game], {}, f"golf-{game.date}-{game.id}")


@blueprint.get("/g/<key>/print")
def print_page() -> ResponseReturnValue:
    return choosing_page("print_game", key=visit().key)


@blueprint.get("/g/<key>/print/preview")
def preview() -> Response:
    return preview_of(_sheet())


@blueprint.get(f"/history/export.<any({_FORMATS}):kind>")
@heavy
def download_book(kind: str) -> Response:
    book = required_book()
    games = history.games_of(database(), book, chosen_search(book))
    return _file(kind, games, people_of(database(), book).merged, f"golf-{today()}")


def _sheet() -> Sheet:
    return game_sheet(visit().stored.game, **sheet_options())


def _file(kind: str, games: Iterable[Game], merged: Mapping[str, str], name: str) -> Response:
    response = Response(export(kind, games, merged), content_type=FORMATS[kind])
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{kind}")
    return response
