import datetime
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings

from scorekeeper.exchange.reading import read_file
from scorekeeper.golf.game import Hand
from scorekeeper.golf.game.tally import tally_of
from tests.exchange.files import refusal, said, totals, workbook
from tests.generated import played, seeds

TABLES = Path(__file__).parent.parent / "data" / "tables"
TOTALS = {"Zoé": 42, "Marc": 28, "Inès": 7}
ID = "t7b7cf4722542f63"
PLAIN = "Round,Zoé,Marc,Inès\n1,23,-9,0\n2,4,30,12\n3,15,7,-5\n"
NAMES_ONLY = "Zoé,Marc,Inès\n23,-9,0\n4,30,12\n15,7,-5\n"
DOWN = "Zoé,23,4,15\nMarc,-9,30,7\nInès,0,12,-5\n"
ROWS = [["Round", "Zoé", "Marc", "Inès"], [1, 23, -9, 0], [2, 4, 30, 12], [3, 15, 7, -5]]


def assert_is_the_game(reading):
    (incoming,) = reading.games
    assert totals(incoming.game) == TOTALS
    assert incoming.game.id == ID
    assert incoming.game.rules.rounds == 3
    assert [winner.name for winner in tally_of(incoming.game).winners] == ["Inès"]


@pytest.mark.parametrize(
    "name", ["plain.csv", "french-excel.csv", "players-in-rows.txt", "names-only.csv"]
)
def test_the_samples_are_one_game(name):
    reading = read_file((TABLES / name).read_bytes())
    assert_is_the_game(reading)
    assert not reading.games[0].dated
    assert reading.warnings == []


def test_a_wrong_total_is_a_warning():
    reading = read_file((TABLES / "wrong-total.csv").read_bytes())
    assert_is_the_game(reading)
    assert said(reading) == [
        "Line 5: The total for Marc is 46 in the file, but the rounds add up to 28, which is kept."
    ]


def test_an_empty_cell_is_not_a_zero():
    reading = read_file((TABLES / "missing-hand.csv").read_bytes())
    game = reading.games[0].game
    assert len(game.hands) == 8
    assert (2, 2) not in game.hands
    assert not tally_of(game).finished
    assert said(reading) == ["Line 3: Marc has no hand in round 2, so the game is unfinished."]


def test_a_letter_for_a_digit_is_refused():
    message = refusal((TABLES / "not-a-number.csv").read_bytes())
    assert message.startswith("Line 3, Marc, round 2:")
    assert "“3O”" in message


DRESSES = {
    "tabs": PLAIN.replace(",", "\t"),
    "bars": PLAIN.replace(",", " | "),
    "spaces": PLAIN.replace(",", "   "),
    "old Mac lines": PLAIN.replace("\n", "\r"),
    "declared separator": "sep=;\n" + PLAIN.replace(",", ";"),
    "chat table": "|Round|Zoé|Marc|Inès|\n|-|-|-|-|\n|1|23|-9|0|\n|2|4|30|12|\n|3|15|7|-5|",
    "decimal commas": "Manche;Zoé;Marc;Inès\n1;23,0;-9,00;0,0\n2;4,0;30,0;12,0\n3;15,0;7,0;-5,0",
    "typed numbers": "Round,Zoé,Marc,Inès\n1,+23,(9),0 pts\n2,04,'30,１２\n3,15.0,7\xa0,– 5",
    "title with commas": "Golf, chalet, summer, rain\n" + NAMES_ONLY,
    "title with a number": "Table,2\n" + NAMES_ONLY,
    "title with a year": "Golf,2026\n" + NAMES_ONLY,
    "title over semicolons": "Golf, chalet\n" + PLAIN.replace(",", ";"),
    "title that counts rounds": "Rounds,3,Players,3\n" + PLAIN,
    "title that lists players": "Players,Zoé,Marc,Inès\n" + PLAIN,
    "invisible characters": PLAIN.replace(",", "\u200b,"),
    "footnote": PLAIN + "\nWell played, everyone\n",
    "margin": "".join(f",,{line}\n" for line in PLAIN.splitlines()),
    "empty corner": PLAIN.replace("Round", ""),
    "corner that says player": PLAIN.replace("Round", "Joueur"),
    "corner that says both": PLAIN.replace("Round", "Round / Player"),
    "numbered corner": PLAIN.replace("Round", "N° de manche"),
    "worded rounds": "Golf,Zoé,Marc,Inès\nTrou 1,23,-9,0\n2e manche,4,30,12\nR3,15,7,-5",
    "rounds in words": "Nom;Zoé;Marc;Inès\nPremière;23;-9;0\nSecond;4;30;12\nThird round;15;7;-5",
    "last round first": "Round,Zoé,Marc,Inès\n3,15,7,-5\n2,4,30,12\n1,23,-9,0",
    "rounds on the right": "Inès,Marc,Zoé,Round\n0,-9,23,1\n12,30,4,2\n-5,7,15,3\n7,28,42,Total",
    "rounds left unplayed": PLAIN + "4,,,\n5,,,\nTotal,42,28,7\n",
    "summaries": PLAIN + "Total,42,28,7\nMoyenne,14,9.3,2.3\nMax,23,30,12\nRang,3,2,1",
    "total first": "Round,Zoé,Marc,Inès\nTotal,42,28,7\n1,23,-9,0\n2,4,30,12\n3,15,7,-5",
    "total midway": "Round,Zoé,Marc,Inès\n1,23,-9,0\n2,4,30,12\nTotal,27,21,12\n3,15,7,-5",
    "dealer and notes": (
        "Round,Dealer,Zoé,Marc,Inès,Notes\n1,Zoé,23,-9,0,3 jokers\n2,Marc,4,30,12\n3,Inès,15,7,-5"
    ),
    "running totals beside": (
        "Round,Zoé,,Marc,,Inès,\n1,23,23,-9,-9,0,0\n2,4,27,30,21,12,12\n3,15,42,7,28,-5,7"
    ),
    "two lines of headings": (
        ",Zoé,,Marc,,Inès,\nRound,Score,Total,Score,Total,Score,Total\n"
        "1,23,23,-9,-9,0,0\n2,4,27,30,21,12,12\n3,15,42,7,28,-5,7"
    ),
    "a word under each name": PLAIN.replace("Inès\n", "Inès\n,pts,pts,pts\n"),
    "counted lines": ",Round,Zoé,Marc,Inès\n0,1,23,-9,0\n1,2,4,30,12\n2,3,15,7,-5",
    "repeated headings": PLAIN.replace("\n3,", "\nRound,Zoé,Marc,Inès\n3,"),
    "one row a hand": "Round,Player,Score\n"
    + "".join(f"{row[0]},{ROWS[0][at]},{row[at]}\n" for row in ROWS[1:] for at in (1, 2, 3)),
    "down, bare": DOWN,
    "down, titled": "Golf,chalet\n" + DOWN,
    "down, numbered": ",1,2,3\n" + DOWN,
    "down, headed Round": "Round,1,2,3\n" + DOWN,
    "down, any corner": "Golf,1,2,3\n" + DOWN,
    "down, short rounds": "Nom,M1,M2,M3\n" + DOWN,
    "down, ranked": (
        "#,Player,Total,R1,R2,R3\n1,Inès,7,0,12,-5\n2,Marc,28,-9,30,7\n3,Zoé,42,23,4,15"
    ),
    "down, totals under": "Player,1,2,3\n" + DOWN + "Total,14,46,17\n",
    "names on the right": "Hole 3,Hole 2,Hole 1,Player\n15,4,23,Zoé\n7,30,-9,Marc\n-5,12,0,Inès",
    "names on the right, numbered": "1,2,3,Nom\n23,4,15,Zoé\n-9,30,7,Marc\n0,12,-5,Inès",
    "down, banner": ",Round,Round,Round\nPlayer,1,2,3\n" + DOWN,
}


@pytest.mark.parametrize("dress", DRESSES)
def test_the_same_game_in_another_dress(dress):
    reading = read_file(DRESSES[dress].encode())
    assert_is_the_game(reading)
    assert said(reading) == []


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman", "cp850"],
)
def test_encodings(encoding):
    reading = read_file(PLAIN.encode(encoding))
    assert_is_the_game(reading)
    assert reading.warnings == []


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (NAMES_ONLY + "42,28,7", "Line 5: These add up the rounds"),
        (PLAIN + ",42,28,7", "Line 5: These add up the rounds"),
        (PLAIN.replace("Inès", "Inès,Léo"), "Line 1: “Léo” has no points"),
        ("Player,1,2,3\n" + DOWN + "Well played", "Line 5: “Well played” has no points"),
    ],
)
def test_what_is_left_out_is_said(text, warning):
    reading = read_file(text.encode())
    assert_is_the_game(reading)
    (message,) = said(reading)
    assert message.startswith(warning)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PLAIN.replace("23", "23.5"), "Line 2, Zoé, round 1: The points must be a whole"),
        (PLAIN.replace("23", "1000"), "Line 2, Zoé, round 1: The points must be a whole"),
        (PLAIN.replace("23", '"1,000"'), "Line 2, Zoé, round 1: The points must be a whole"),
        (PLAIN.replace("23", "1 000"), "Line 2, Zoé, round 1: The points must be a whole"),
        (PLAIN.replace("23", "7 A K / 7 2 K / 7 3 Z"), "Line 2, Zoé, round 1: “Z” is not a card"),
        (PLAIN.replace("23", "7 A K / 7 2 K"), "Line 2, Zoé, round 1: This hand has 6 cards"),
        (PLAIN.replace("15,7,-5", "a,b,c"), "Line 4, Zoé, round 3:"),
        (NAMES_ONLY.replace("23,-9,0", "2E,-g,O"), "Line 2, Zoé, round 1:"),
        (NAMES_ONLY.replace("23,-9,0", "23,g,O"), "Line 2, Marc, round 1:"),
        (DOWN.replace("23,4,15", "2E,A,I5"), "Line 1"),
        ("Round,Zoé,Marc,Inès\n1,4,O,7", "Line 2, Marc, round 1:"),
        (PLAIN.replace("12", "12,5"), "Line 3: “5” is under no player's name."),
        (PLAIN + PLAIN, "Line 6: Round 1 comes twice."),
        (NAMES_ONLY + NAMES_ONLY, "Line 5, Zoé, round 4:"),
        (",1,2,3\n" + DOWN + ",1,2,3\nLéo,1,1,1", "Line 5: “1” is under no player's name."),
        (PLAIN + "Bonus,1,2,3", "Line 5: “Bonus” is neither a round nor a total."),
        (PLAIN + ",1,2,3", "Line 5: These points have no round's number."),
        (PLAIN + "100,1,2,3", "Line 5: Rounds go from 1 to 99"),
        (PLAIN.replace("Marc", "zoé"), "Line 1: Two players are called “zoé”."),
        (PLAIN.replace("Marc", "M" * 41), "Line 1: The name"),
        (PLAIN.replace("Round", "Runde"), "Line 1: Is “Runde” a player, or the rounds' numbers?"),
        (",Ann,Bob\nCy,1,5\nDi,3,4", "Line 2: Is “Cy” a player or a round?"),
        (PLAIN.replace("30", '"30'), "Line 3: A quotation mark is opened and never closed."),
        (
            "Round,Zoé,Marc\n1,23,-9\n2,27,21\n3,42,28\nTotal,42,28",
            "Line 5: These look like running totals.",
        ),
        ("Hole 1,Hole 2\n23,4\n-9,30", "Line 2: “23” is under no player's name."),
        ("23,-9,0\n4,30,12", "No score table was found."),
        ("Round,Zoé\n1,23", "No score table was found."),
        ("Round Zoé Marc Inès\n1 23 -9 0\n2 4 12", "No score table was found."),
    ],
)
def test_refusals_name_the_place_and_the_cause(text, expected):
    assert refusal(text.encode()).startswith(expected)


@pytest.mark.parametrize("name", ["Max", "007", "R1", "R2", "Joueur 1", "X", "No", "Tour", "=1+1"])
@pytest.mark.parametrize("table", ["Round,Zoé,{}\n1,5,3\n2,6,4", "Player,1,2\nZoé,5,6\n{},3,4"])
def test_an_odd_name_is_still_a_player(name, table):
    game = read_file(table.format(name).encode()).games[0].game
    assert totals(game) == {"Zoé": 11, name: 7}


@settings(max_examples=300, deadline=None)
@given(rng=seeds)
def test_any_scores_in_any_layout(rng):
    names = rng.sample(["Zoé", "Max", "Inès", "Léo", "Jean Paul"], rng.randint(2, 5))
    rounds = [[rng.randint(-2, 4) for _ in names] for _ in range(rng.randint(1, 4))]
    sums = [sum(scores) for scores in zip(*rounds, strict=True)]
    down, label = rng.random() < 0.5, rng.choice(["{}", "Hole {}", "Manche {}"])
    rows = [[rng.choice(["", "Round", "Joueur"]), *names]]
    rows += [[label.format(number), *scores] for number, scores in enumerate(rounds, 1)]
    rows += [["Total", *sums]] * rng.randint(0, 1)
    rows = [["Golf"]] * rng.randint(0, 1) + (list(zip(*rows, strict=True)) if down else rows)
    separator = rng.choice(",;\t")
    reading = read_file("\n".join(separator.join(map(str, row)) for row in rows).encode())
    assert reading.games[0].game.hands == played(names, rounds).hands
    assert totals(reading.games[0].game) == dict(zip(names, sums, strict=True))
    assert said(reading) == []


def test_cells_may_hold_written_hands():
    text = 'Manche;Zoé;Marc\n1;7,as,R / 7,2,R / 7,3,R;"jk 2 3\njk 4 5\njk V D"\n2;4;1\nTotal;10;20'
    reading = read_file(text.encode())
    game = reading.games[0].game
    assert game.hands[1, 1] == Hand((("7", "A", "K"), ("7", "2", "K"), ("7", "3", "K")))
    assert totals(game) == {"Zoé": 10, "Marc": 20}
    assert reading.warnings == []


def test_dashes_in_the_first_column_are_missing_hands():
    game = read_file(b"Ann,Bob,Cy\n-,2,3\nx,4,5\n1,1,1").games[0].game
    assert (totals(game), len(game.hands)) == ({"Ann": 1, "Bob": 7, "Cy": 9}, 7)


def test_a_carry_starts_a_late_player():
    reading = read_file("Round,Zoé,Marc,Inès\nCarry,,,7\n1,23,-9,\n2,4,30,12".encode())
    assert totals(reading.games[0].game) == {"Zoé": 27, "Marc": 21, "Inès": 19}
    assert tally_of(reading.games[0].game).finished


@pytest.mark.parametrize(
    ("title", "day"),
    [
        ("Golf 2026-07-31", (2026, 7, 31)),
        ("Date,31/07/2026", (2026, 7, 31)),
        ("7/31/26", (2026, 7, 31)),
        ("Chalet 01.02.2026", (2026, 2, 1)),
        ("Samedi 1er août 2026", (2026, 8, 1)),
        ('"July 31st, 2026"', (2026, 7, 31)),
        ("Été 2026", None),
        ("Exported 2026-07-31", None),
    ],
)
def test_a_date_in_the_title(title, day):
    reading = read_file(f"{title}\n{PLAIN}".encode())
    assert_is_the_game(reading)
    (incoming,) = reading.games
    assert (incoming.game.date.timetuple()[:3] if incoming.dated else None) == day


def test_an_ambiguous_date_is_not_used():
    reading = read_file(f"01/02/2026\n{PLAIN}".encode())
    assert not reading.games[0].dated
    assert "January 2, 2026 or February 1, 2026" in said(reading)[0]


def test_an_undated_table_is_the_same_whatever_date_it_was_given():
    incoming = read_file(PLAIN.encode()).games[0]
    stored = replace(incoming.game, date=datetime.date(2020, 5, 5))
    assert incoming.is_same_as(stored)
    assert not incoming.is_same_as(replace(stored, hands={**stored.hands, (1, 1): Hand(points=1)}))


def test_letters_that_look_garbled_are_a_warning():
    reading = read_file("Round,Иван,Marc\n1,2,3".encode("cp1251"))
    assert "may be garbled" in said(reading)[0]


def test_a_workbook_gives_a_game_for_each_sheet():
    other = [[datetime.date(2026, 1, 2)], ["Player", 1, 2], ["Léo", 3.0, "4"], ["Mia", 5, 6]]
    reading = read_file(workbook(One=ROWS, Notes=[["Bring chips"]], Two=other, Copy=ROWS, Empty=[]))
    first, second = reading.games
    assert (first.game.id, first.dated) == (ID, False)
    assert (totals(second.game), second.game.date) == ({"Léo": 7, "Mia": 11}, other[0][0])
    assert said(reading) == [
        "Sheet “Notes” has no score table, and is left out.",
        "Sheet “Copy” repeats another, and is left out.",
    ]


def test_a_summary_sheet_is_not_a_game():
    season = [["Player", "Rounds", "Points"], ["Zoé", 9, 42], ["Marc", 9, 28]]
    reading = read_file(workbook(Season=season, July=ROWS))
    assert_is_the_game(reading)
    assert said(reading) == ["Sheet “Season” has no score table, and is left out."]


def test_the_same_scores_on_two_days_are_two_games():
    games = read_file(workbook(**{"2026-01-01": ROWS, "2026-01-02": ROWS})).games
    assert [incoming.game.id for incoming in games] == [ID, f"{ID}-20260102"]


def test_a_workbook_is_refused_by_its_cell():
    message = refusal(workbook(Juillet=[*ROWS, [4, 1, datetime.date(2026, 1, 2), 3]]))
    assert message.startswith("Sheet “Juillet”, cell C5, Marc, round 4:")
