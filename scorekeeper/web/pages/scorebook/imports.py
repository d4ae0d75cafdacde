"""Importing a file: choose it, see what it holds, then store it."""

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import importing
from scorekeeper.exchange.reading import MAX_FILE_BYTES
from scorekeeper.golf.game.checks import read_date
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Invalid, Message
from scorekeeper.storage import books
from scorekeeper.storage.keys import UnknownKey
from scorekeeper.web.access import current_book, hold_book
from scorekeeper.web.http.errors import file_too_large, status_of
from scorekeeper.web.http.language import today
from scorekeeper.web.pages.scorebook.import_jobs import ImportJob
from scorekeeper.web.services import database, services

blueprint = Blueprint("imports", __name__, url_prefix="/import")
_GAMES_PREVIEWED = 10


@blueprint.get("")
def page(refusal: Message | None = None) -> str:
    return render_template(
        "scorebook/import.html",
        refusal=refusal,
        most_bytes=MAX_FILE_BYTES,
        too_large=file_too_large(),
    )


@blueprint.post("")
def upload() -> ResponseReturnValue:
    file = request.files.get("file")
    if not file:
        return page(Message("Choose a file first.")), 422
    job = services().imports.read(file.read(), current_book(), session["csrf_token"])
    return redirect(url_for(".progress", token=job.token), 303)


@blueprint.get("/<token>")
def progress(token: str) -> ResponseReturnValue:
    job = _own_job(token)
    if job.working:
        return render_template("scorebook/import_progress.html", job=job), {"Refresh": "1"}
    status = status_of(job.refusal) if job.refusal else 200
    if job.outcome:
        return render_template("scorebook/import_done.html", outcome=job.outcome)
    if job.plan is None:
        return page(job.refusal.message if job.refusal else None), status
    arriving = job.plan.new + job.plan.different
    return render_template(
        "scorebook/import_preview.html",
        plan=job.plan,
        refusal=job.refusal,
        count=len(arriving),
        shown=[(one, tally_of(one.game)) for one in arriving[:_GAMES_PREVIEWED]],
        differences=importing.differences(job.plan) if job.plan.different else None,
        not_added=importing.not_added(job.plan),
        today=today(),
    ), status


@blueprint.post("/<token>")
def confirm(token: str) -> ResponseReturnValue:
    job = _own_job(token)
    if job.plan and not job.working:
        try:
            date = read_date(request.form.get("date", "")) if job.plan.needs_date else today()
        except Invalid as refusal:
            job.refusal = refusal
        else:
            job.book = job.book or current_book() or books.new_book(database())
            services().imports.store(job, date, "keep_copies" in request.form)
    if job.book:
        hold_book(job.book)
    return redirect(url_for(".progress", token=token), 303)


def _own_job(token: str) -> ImportJob:
    job = services().imports.find(token, session.get("csrf_token"))
    if job is None or (job.book and not books.find_book(database(), job.book.key)):
        raise UnknownKey(
            "unknown_import", Message("This import has expired. Choose the file again.")
        )
    return job
