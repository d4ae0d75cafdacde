import csv
import datetime
import io
import json
import subprocess
import sys

import openpyxl
import pytest

from scorekeeper.exchange.export import export
from scorekeeper.exchange.tabular.guard import guarded, unguarded
from scorekeeper.translations import speaking
from tests.exchange.files import exported
from tests.exchange.released import AWKWARD_NAMES, GAMES
from tests.generated import played

GAME = played(['Zoé, "Zo"', "Marc"], [["7 A K / 7 2 K / 7 3 K", -9], [4, None]])


def sheets(*games):
    return openpyxl.load_workbook(io.BytesIO(exported("xlsx", *games)))


def test_the_csv_to_the_byte():
    assert exported("csv", GAME).decode() == (
        "\ufeffgame,date,round,player,cards,points,adjustment,score,total,"
        "seat,carry,went_out,first_round,last_round,rules,table\r\n"
        'gtest,2026-07-31,1,"Zoé, ""Zo""",7 A K / 7 2 K / 7 3 K,6,0,6,6,1,0,false,1,,{},\r\n'
        "gtest,2026-07-31,1,Marc,,-9,0,-9,-9,2,0,false,1,,{},\r\n"
        'gtest,2026-07-31,2,"Zoé, ""Zo""",,4,0,4,10,1,0,false,1,,{},\r\n'
    )


@pytest.mark.parametrize(
    "written",
    [
        *("'=1+1", "'-Max", "'+33", "'@Léo", "'007", "'1/2", "'TRUE", "'vrai", "'mars 3"),
        *("'3 Jan", "'12e9", "'50%", "'1 pm", "'#N/A", "''Tit", "a;'=1+1;", "a;' \"=1", "'＝1"),
        *("Zoé", "Mars", "R2D2", "Joueur 1", "Jean-François", "O'Neil", "a;b"),
    ],
)
def test_only_a_name_at_risk_is_guarded(written):
    name = written.removeprefix("'").replace(";'", ";")
    assert guarded(name) == written
    assert unguarded(written) == name


def test_a_name_whose_guard_was_lost_keeps_its_own_apostrophe():
    assert unguarded("'Tit") == "'Tit"


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_of_the_csv_is_a_formula(separator):
    rows = csv.reader(io.StringIO(exported("csv", *GAMES).decode()), delimiter=separator)
    assert [cell for row in rows for cell in row if cell.startswith(("=", "@", "+"))] == []


def test_the_json_has_its_format_and_whole_games():
    document = json.loads(b"".join(export("json", [GAME], {"JF": "Jean-François"})))
    (game,) = document.pop("games")
    assert document == {"format": 1, "merged_names": {"JF": "Jean-François"}}
    assert " ".join(game) == "id date rules players order first_dealer last_round hands"
    assert game["rules"]["values"]["*"] == -5
    assert [hand["points"] for hand in game["hands"]] == [None, -9, 4]


def test_a_game_is_taken_only_when_its_chunk_is():
    games = iter(GAMES)
    chunks = export("csv", games)
    next(chunks)
    assert b"gnames" in next(chunks)
    assert list(games) == GAMES[1:]


def test_the_workbook_has_standings_rounds_and_hands():
    book, day = sheets(GAMES[1]), datetime.datetime(2026, 7, 31)
    assert book.sheetnames == ["Standings", "Rounds", "Hands"]
    assert [sheet.freeze_panes for sheet in book] == ["A2", "D2", "E2"]
    standings, rounds, hands = (list(sheet.values) for sheet in book)
    assert standings[1] == ("gearly", day, 1, "Inès", 1, "Won the game")
    assert ("gearly", day, None, "Léo", 3, "Left the game") in standings
    assert rounds[0] == ("Game", "Date", "Player", "Carry", 1, 2, "Total")
    assert rounds[1] == ("gearly", day, "Marc", None, -9, 30, 21)
    assert rounds[4] == ("gearly", day, "Inès", 1, None, 0, 1)
    assert hands[2][:9] == ("gearly", day, 1, "Marc", None, -9, 0, -9, -9)


def test_names_are_text_in_the_workbook():
    cells = sheets(GAMES[0])["Rounds"]["C"][1:]
    assert {cell.data_type for cell in cells} == {"s"}
    assert [cell.value for cell in cells] == [*AWKWARD_NAMES[:-1], "_x005F_x0041_"]


def test_the_workbook_speaks_the_language_of_the_call():
    with speaking("fr"):
        chunks = export("xlsx", iter([GAME]))
    book = openpyxl.load_workbook(io.BytesIO(b"".join(chunks)))
    assert book.sheetnames == ["Classement", "Manches", "Mains"]


def test_openpyxl_is_not_loaded_for_other_formats():
    script = (
        "import sys, scorekeeper.exchange.export as out, scorekeeper.exchange.reading as back;"
        "[back.read_file(b''.join(out.export(format, []))) for format in ('csv', 'json')];"
        "sys.exit('openpyxl' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
