"""Blank sheets: choosing one, previewing it, and sending any sheet as a PDF."""

import io
from typing import Any

from flask import (
    Blueprint,
    Response,
    current_app,
    make_response,
    render_template,
    request,
    send_file,
)
from flask.typing import ResponseReturnValue

from scorekeeper.golf.messages import Invalid, Message
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.sheets.markup import browser_page
from scorekeeper.sheets.pdf.pango import install_advice
from scorekeeper.sheets.pdf.printer import PangoMissing
from scorekeeper.sheets.sheet import Sheet, blank_sheet, file_name, paper_for
from scorekeeper.translations import say, voice
from scorekeeper.web.http.assets import static_url
from scorekeeper.web.http.heavy import heavy, heavy_place
from scorekeeper.web.http.language import region
from scorekeeper.web.http.parameters import read_rules_parameter
from scorekeeper.web.http.responses import POLICY
from scorekeeper.web.services import services

blueprint = Blueprint("printing", __name__)


@blueprint.get("/print")
def page() -> ResponseReturnValue:
    refusal = None
    try:
        _chosen_sheet()
    except Invalid as refused:
        refusal = refused
    return render_template(
        "public/print.html", refusal=refusal, presets=PRESETS, **sheet_options()
    ), 422 if refusal else 200


@blueprint.get("/sheet.pdf")
def blank() -> Response:
    return send_sheet(_chosen_sheet(), as_attachment=False)


@blueprint.get("/print/preview")
def preview() -> Response:
    services().sheet_previews_limit.use(Message("previews"))
    return _as_page(_chosen_sheet(), print_bar=False)


def sheet_options() -> dict[str, Any]:
    """The choices that every sheet has: from the address, or else from the browser."""
    language = request.args.get("lang") or voice.get().language
    own_letters = language == voice.get().language or "letters" in request.cookies
    return {
        "paper": request.args.get("paper") or paper_for(region()),
        "language": language,
        "letters": request.args.get("letters") or (voice.get().letters if own_letters else None),
        "large": request.args.get("large", "") not in ("", "0", "false", "no"),
    }


def send_sheet(sheet: Sheet, *, as_attachment: bool) -> Response:
    printer = services().printer
    pdf = printer.cached(sheet)
    if pdf is None:
        services().pdfs_limit.use(Message("PDFs"))
        try:
            with heavy_place():
                pdf = printer.pdf(sheet)
        except PangoMissing:
            current_app.logger.warning("%s", say(install_advice()))
            return _as_page(sheet, print_bar=True)
    return send_file(
        io.BytesIO(pdf), "application/pdf", as_attachment, download_name=file_name(sheet)
    )


@heavy
def _as_page(sheet: Sheet, *, print_bar: bool) -> Response:
    response = make_response(browser_page(sheet, static_url(), print_bar=print_bar))
    # A sheet's measures are computed for its players and rounds, and written into the page.
    response.headers["Content-Security-Policy"] = f"{POLICY}; style-src 'self' 'unsafe-inline'"
    return response


def _chosen_sheet() -> Sheet:
    asked = request.args
    names = [
        name for name in asked.getlist("name") + asked.get("names", "").splitlines() if name.strip()
    ]
    return blank_sheet(
        kind=asked.get("kind") or "totals",
        rules=read_rules_parameter(asked.get("rules")),
        players=asked.get("players"),
        names=names,
        rounds=asked.get("rounds"),
        **sheet_options(),
    )
