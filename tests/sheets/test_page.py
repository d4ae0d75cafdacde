"""The sheets in a real browser: as the preview, and as the printout when Pango is missing."""

import gzip
from urllib.parse import urlsplit

import pytest

from scorekeeper.paths import STATIC
from scorekeeper.sheets.markup import browser_page, lay_out
from scorekeeper.sheets.sheet import blank_sheet, game_sheet
from tests.axe import violations
from tests.pdfs import pages_of, picture_of, prose_of
from tests.sheets.examples import AWKWARD_NAMES, checked_pages, evening

POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"
SHEETS = {
    "totals": blank_sheet(names=AWKWARD_NAMES, players=8, rounds=18),
    "sideways": blank_sheet(players=11, rounds=20, paper="letter"),
    "cards": blank_sheet(kind="cards", language="fr", paper="letter"),
    "rules": blank_sheet(kind="rules", language="fr"),
    "game": game_sheet(evening(), paper="a4", language="en"),
}
each_sheet = pytest.mark.parametrize("sheet", SHEETS.values(), ids=SHEETS)


@pytest.fixture
def visit(chromium):
    """Open a sheet, answering each request from here. Gives the page and what it downloaded."""
    page, complaints = chromium.new_page(), []
    page.on("console", lambda message: complaints.append(message.text))

    def open_sheet(sheet, *, print_bar=True, width=700, page_rule=True):
        html, downloads = browser_page(sheet, "/static/", print_bar=print_bar), []
        if not page_rule:
            html = html.replace("@page", "@unknown")

        def answer(route):
            path = urlsplit(route.request.url).path
            if path == "/":
                headers = {"Content-Security-Policy": POLICY, "Content-Type": "text/html"}
                downloads.append(html.encode())
                route.fulfill(body=html, headers=headers)
            else:
                file = STATIC / path.removeprefix("/static/")
                downloads.append(file.read_bytes())
                route.fulfill(path=file)

        page.route("**/*", answer)
        page.set_viewport_size({"width": width, "height": 800})
        page.goto("http://127.0.0.1/")
        page.evaluate("document.fonts.ready")
        return page, downloads

    yield open_sheet
    page.close()
    assert complaints == []


@each_sheet
def test_the_browser_prints_the_same_sheet_as_the_pdf(visit, render, sheet):
    page, _ = visit(sheet)
    printed, rendered = page.pdf(prefer_css_page_size=True), render(sheet)
    pages = checked_pages(printed, sheet.paper)
    assert "Print" not in prose_of(printed)
    for ours, theirs in zip(pages_of(rendered), pages, strict=True):
        letters = [sorted("".join(word.text for word in one.words)) for one in (ours, theirs)]
        assert letters[0] == letters[1]
    # The boxes are backgrounds, and this printout did not ask for backgrounds.
    ink = [sum(picture_of(pdf, 6).histogram()[:250]) for pdf in (printed, rendered)]
    assert ink[0] == pytest.approx(ink[1], rel=0.25)


@each_sheet
def test_the_printout_fits_in_a_browser_that_ignores_the_page_rule(visit, sheet):
    page, _ = visit(sheet, page_rule=False)
    margins = {"top": "1in", "bottom": "1in", "left": "20mm", "right": "20mm"}
    printed = pages_of(page.pdf(format="Letter", margin=margins))
    assert len(printed) == len(lay_out(sheet).pages)
    # Chromium would shrink a page that is too wide by itself, where others cut it off.
    page.emulate_media(media="print")
    assert page.locator(".page").first.bounding_box()["width"] <= 170 / 25.4 * 96


@pytest.mark.parametrize(("name", "shrunk"), [("sideways", True), ("totals", False)])
def test_safari_shrinks_a_sideways_sheet_on_to_upright_paper(visit, name, shrunk):
    page, _ = visit(SHEETS[name])
    page.add_init_script("Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer' })")
    page.reload()
    page.emulate_media(media="print")
    assert (page.locator(".page").first.bounding_box()["width"] <= 170 / 25.4 * 96) == shrunk


@each_sheet
def test_the_preview_fits_a_phone_and_keeps_its_rows_on_their_lines(visit, sheet):
    page, _ = visit(sheet, print_bar=False, width=330)
    assert page.evaluate("document.documentElement.scrollWidth") == 330
    assert page.locator(".page").first.bounding_box()["width"] > 300
    assert page.get_by_role("button").count() == 0
    overflows = page.eval_on_selector_all(
        ".drawn, .topic, .legend, .standings",
        "blocks => blocks.map(block => block.scrollHeight - block.clientHeight)",
    )
    assert max(overflows) <= 1


@each_sheet
def test_axe_finds_nothing(visit, sheet):
    assert violations(visit(sheet)[0]) == []


def test_the_button_opens_the_browser_s_print_dialog(visit):
    page, _ = visit(blank_sheet(language="fr"), width=330)
    page.evaluate("() => { window.print = () => { window.asked = true } }")
    page.get_by_role("button", name="Imprimer").click()
    assert page.evaluate("window.asked")


def test_a_first_visit_with_latin_names_is_under_60_kb(visit):
    _, downloads = visit(SHEETS["game"])
    assert sum(len(gzip.compress(body)) for body in downloads) < 60_000
