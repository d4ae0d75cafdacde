"""Proposing a reading of a table. Each choice is a question, and a doubt makes it one to ask."""

from dataclasses import replace
from typing import NamedTuple

from scorekeeper.exchange.questions import Doubt, Questions
from scorekeeper.exchange.score_table import doubts
from scorekeeper.exchange.score_table.columns import Column, Guess, columns_of, marking_columns
from scorekeeper.exchange.score_table.finding import turned, turning_row
from scorekeeper.exchange.score_table.names_across import guess_across
from scorekeeper.exchange.score_table.names_down import guess_down, name_columns
from scorekeeper.exchange.score_table.odd_rows import odd_rows, unlabelled_totals
from scorekeeper.exchange.score_table.pads import Pad, pad_of
from scorekeeper.exchange.score_table.roles import (
    COLUMN_ROLES,
    GAPS,
    NUMBERS,
    ROW_ROLES,
    SPLITS,
    ZEROS,
    ColumnRole,
    Gaps,
    Numbers,
    Reading,
    RowRole,
    Split,
    Zeros,
)
from scorekeeper.exchange.score_table.rows import likely_rows
from scorekeeper.exchange.score_table.splitting import Games, split_games
from scorekeeper.exchange.score_table.strangers import strangers_listed
from scorekeeper.exchange.score_table.table import Table, lines_of
from scorekeeper.exchange.tabular.grid import MAX_COLUMNS
from scorekeeper.golf.messages import Message

_TURNS = {"no": Message("Down the page"), "yes": Message("Across the page")}
_NAME_ROLES = {role: COLUMN_ROLES[role] for role in ("ignored", "player")}
_GAMES_LOOKED_AT = 200
_MOST_ROWS_ASKED_ABOUT = 20


class Proposal(NamedTuple):
    table: Table
    """Turned, if its games go across the page."""
    reading: Reading
    columns: list[Column]


def propose(table: Table, questions: Questions) -> Proposal:
    """The likeliest reading that agrees with the answers given so far."""
    start = turning_row(table)
    if table.rows[-1].number <= MAX_COLUMNS:
        likely = "no" if start is None else "yes"
        if questions.ask(table.key("across"), Message("The games go"), _TURNS, likely) == "yes":
            table = turned(table, start or 0)
    rows = likely_rows(table.rows)
    for row in table.rows if questions.answers else ():
        if table.row_key(row.number) in questions.answers:
            rows[row.number] = ask_row(table, row.number, RowRole.SCORES, questions)
    columns = columns_of(lines_of(table, rows))
    reading = Reading(rows, _column_roles(columns, questions))
    reading = _with_rows(table, reading, odd_rows(table, reading), questions)
    games = _games(table, reading)
    if found := unlabelled_totals(table, reading, games):
        reading = _with_rows(table, reading, found, questions)
        games = _games(table, reading)

    likely, doubt = doubts.about_split(table, games)
    split = questions.ask(table.key("games"), Message("A game starts"), SPLITS, likely, doubt)
    if split != reading.split:
        reading = replace(reading, split=Split(split))
        games = _games(table, reading)
    pads = _pads(table, games)
    if left_out := _rows_of_strangers(table, games, pads, questions):
        reading = replace(reading, rows={**reading.rows, **left_out})
        games = _games(table, reading)
        pads = _pads(table, games)
    numbers = Numbers(
        questions.ask(
            table.key("numbers"), Message("The numbers are"), NUMBERS, *doubts.about_numbers(pads)
        )
    )
    reading = replace(reading, numbers=numbers)
    return Proposal(table, _with_absences(table, reading, games, questions), columns)


def ask_row(
    table: Table, number: int, likely: RowRole, questions: Questions, doubt: Doubt | None = None
) -> RowRole:
    key, label = table.row_key(number), table.place(number)
    return RowRole(questions.ask(key, label, ROW_ROLES, likely, doubt))


def _games(table: Table, reading: Reading) -> Games:
    return split_games(lines_of(table, reading.rows), reading)


def _pads(table: Table, games: Games) -> list[Pad]:
    return [pad_of(table, entries) for entries in games.entries[:_GAMES_LOOKED_AT] if entries]


def _rows_of_strangers(
    table: Table, games: Games, pads: list[Pad], questions: Questions
) -> dict[int, RowRole]:
    """One question for a name down the side, however many rows it has."""
    if not pads or len(pads[0].first.layout[ColumnRole.NAME]) != 1:
        return {}
    left_out = set()
    for column in strangers_listed(pads):
        doubt = Doubt(Message("Is “{name}” a player?", name=column.label))
        key = f"name:{column.title}"
        if questions.ask(key, doubt.text, _NAME_ROLES, ColumnRole.IGNORED, doubt) != "player":
            left_out.add(column.heading.key)
    rows = (one.line.row.number for game in games.entries for one in game if one.name in left_out)
    return {row: RowRole.IGNORED for row in rows if table.row_key(row) not in questions.answers}


def _column_roles(columns: list[Column], questions: Questions) -> dict[str, ColumnRole]:
    def ask(column: Column, guess: Guess) -> ColumnRole:
        label = Message("Column “{name}”", name=column.label)
        return ColumnRole(questions.ask(column.heading.key, label, COLUMN_ROLES, *guess))

    given = {
        column: Guess(ColumnRole(answer))
        for column in columns
        if (answer := questions.answers.get(column.heading.key)) in COLUMN_ROLES
    }
    unaided = _guesses(columns, {})
    guesses = _guesses(columns, given) if given else unaided
    # A question that has been answered stays on the page, with its doubt.
    guesses |= {column: unaided[column] for column in given}
    return {column.heading.key: ask(column, guesses[column]) for column in columns}


def _guesses(columns: list[Column], given: dict[Column, Guess]) -> dict[Column, Guess]:
    decided = marking_columns([column for column in columns if column not in given]) | given
    roles = {guess.role for guess in given.values()}
    if roles.isdisjoint((ColumnRole.NAME, ColumnRole.PLAYER)):
        decided |= dict.fromkeys(name_columns(columns, decided), Guess(ColumnRole.NAME))
    is_down = any(guess.role is ColumnRole.NAME for guess in decided.values())
    return (guess_down if is_down else guess_across)(columns, decided)


def _with_rows(
    table: Table,
    reading: Reading,
    found: dict[int, tuple[RowRole, Doubt | None]],
    questions: Questions,
) -> Reading:
    """Past the first doubts, the others wait for their turn."""
    rows, waiting = dict(reading.rows), 0
    for number, (role, doubt) in found.items():
        is_answered = table.row_key(number) in questions.answers
        if is_answered or (doubt and waiting < _MOST_ROWS_ASKED_ABOUT):
            role = ask_row(table, number, role, questions, doubt)
            waiting += not is_answered
        rows[number] = role
    return replace(reading, rows=rows)


def _with_absences(table: Table, reading: Reading, games: Games, questions: Questions) -> Reading:
    """Each of these is a question only if the table has such cells."""
    gaps: tuple[Gaps, Doubt | None] | None = None
    zeros: Doubt | None = None
    for entries in filter(None, games.entries):
        pad = pad_of(table, entries)
        zeros = zeros or doubts.about_zeros(table, pad, reading, len(games.entries))
        if not reading.numbers.are_of_whole_games and not (gaps and gaps[1]):
            gaps = doubts.about_gaps(table, pad) or gaps
    if gaps:
        chosen = questions.ask(table.key("gaps"), Message("A missing hand is"), GAPS, *gaps)
        reading = replace(reading, gaps=Gaps(chosen))
    if zeros:
        label = Message("Someone with only zeros")
        chosen = questions.ask(table.key("zeros"), label, ZEROS, Zeros.ABSENT, zeros)
        reading = replace(reading, zeros=Zeros(chosen))
    return reading
