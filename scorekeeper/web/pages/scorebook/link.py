"""Opening a scorebook by its link, and sharing or replacing that link."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.messages import Message
from scorekeeper.storage import books
from scorekeeper.storage.merges import add_merges, people_of
from scorekeeper.web.access import current_book, hold_book, required_book
from scorekeeper.web.notices import notify
from scorekeeper.web.services import database

blueprint = Blueprint("scorebook", __name__)


@blueprint.route("/b/<book_key>", methods=["GET", "POST"])
def open_book(book_key: str) -> ResponseReturnValue:
    book, held = books.book_with_key(database(), book_key), current_book()
    if held and held != book and (count := books.count_games(database(), held)):
        if request.method != "POST":
            return render_template("scorebook/switch_book.html", book=book, held=held, count=count)
        if "bring" in request.form:
            with database().writing():
                books.move_games(database(), held, book)
                add_merges(database(), book, people_of(database(), held).merged)
            notify(Message("Your games came along."))
    hold_book(book)
    return redirect(url_for("start.page"), 303)


@blueprint.get("/scorebook")
def page() -> str:
    return render_template("scorebook/scorebook.html", book=required_book())


@blueprint.post("/scorebook/key")
def replace_key() -> ResponseReturnValue:
    hold_book(books.replace_book_key(database(), required_book()))
    notify(Message("The scorebook has a new link. Other devices need it to get back in."))
    return redirect(url_for(".page"), 303)
