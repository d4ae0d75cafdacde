import pytest

from scorekeeper.golf.messages import Refusal
from scorekeeper.sheets.pdf import printer
from scorekeeper.sheets.pdf.pango import install_advice
from scorekeeper.sheets.sheet import blank_sheet
from scorekeeper.translations import say
from tests.pdfs import fonts_of, prose_of, without_pango
from tests.serving import Server, run


def test_a_sheet_that_takes_too_long_is_refused_and_the_next_is_made(monkeypatch):
    with monkeypatch.context() as hurried, pytest.raises(Refusal) as refusal:
        hurried.setattr(printer, "MAX_SECONDS", 0.01)
        printer.pdf_of(blank_sheet(kind="cards", players=24, rounds=99))
    assert refusal.value.code == "render_timeout"
    assert "print a smaller sheet" in say(refusal.value.message)
    assert printer.pdf_of(blank_sheet(players=2, rounds=1)).startswith(b"%PDF")


def test_without_pango_the_refusal_says_what_to_install(instance, tmp_path):
    answer = run(instance, "sheet", "-o", "sheet.pdf", **without_pango(tmp_path))
    assert (answer.returncode, "install Pango: sudo " in answer.stderr) == (1, True)


@pytest.mark.parametrize(
    ("platform", "command"),
    [("darwin", "brew install pango"), ("win32", "-S mingw-w64-ucrt-x86_64-pango")],
)
def test_each_system_gets_its_own_command(platform, command):
    assert command in say(install_advice(platform))


def test_a_machine_with_no_fonts_prints_a_game_and_spells_what_it_cannot_draw(instance, tmp_path):
    no_fonts = tmp_path / "fonts.conf"
    no_fonts.write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    with Server(instance, FONTCONFIG_FILE=str(no_fonts)) as server:
        key = server.new_game(["李明", "Zoé 🐱"], rounds=[["* 4 Q / 7 2 K / 7 3 K", 4]])
        pdf = server.fetch("GET", f"/g/{key}/export.pdf?lang=fr")[2]
        season = server.fetch("GET", "/standings.pdf", headers=server.cookie)[2]
        assert ".notdef" not in server.output
    assert "★ 4 D" in prose_of(pdf)
    for said in map(prose_of, (pdf, season)):
        assert "LiMing" in said and "Zoé :cat:" in said
    assert set(fonts_of(pdf)) == {"Scorecard", "Scorecard-Bold", "Scorecard-Grid"}
