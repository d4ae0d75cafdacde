"""Proposing a reading of a table. Each choice is a question, and a doubt makes it one to ask."""

from dataclasses import replace
from typing import NamedTuple

from scorekeeper.exchange.questions import Doubt, Questions
from scorekeeper.exchange.score_table import doubts, roles
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.columns import Column, Guess, columns_of, labelling_columns
from scorekeeper.exchange.score_table.finding import turned, turning_row
from scorekeeper.exchange.score_table.labels import heads_bookkeeping, unlike_names
from scorekeeper.exchange.score_table.names_across import guess_across
from scorekeeper.exchange.score_table.names_down import guess_down, name_columns
from scorekeeper.exchange.score_table.odd_rows import (
    Found,
    odd_rows,
    rows_of_empty_hands,
    unlabelled_totals,
)
from scorekeeper.exchange.score_table.pads import name_on, pad_of
from scorekeeper.exchange.score_table.roles import ColumnRole, Reading, RowRole
from scorekeeper.exchange.score_table.rows import likely_rows
from scorekeeper.exchange.score_table.splitting import Games, split_games
from scorekeeper.exchange.score_table.table import Table, lines_of
from scorekeeper.exchange.tabular.grid import MAX_COLUMNS
from scorekeeper.exchange.tabular.words import plain
from scorekeeper.golf.messages import Message, quoted

_TURNS = {"no": Message("Down the page"), "yes": Message("Across the page")}
_NAME_ROLES = {"ignored": Message("Not a player"), "player": Message("A player")}
_GAMES_LOOKED_AT = 200
_MOST_ROWS_ASKED_ABOUT = 20


class Proposal(NamedTuple):
    table: Table
    """Turned, if its games go across the page."""
    reading: Reading
    columns: list[Column]
    games: Games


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
            rows[row.number] = offer_row(table, row.number, RowRole.SCORES, questions)
    columns = columns_of(lines_of(table, rows))
    reading = Reading(rows, _column_roles(columns, questions))
    reading = _with_rows(table, reading, rows_of_empty_hands(table, reading, columns), questions)
    reading = _with_rows(table, reading, odd_rows(table, reading), questions)
    games = _games(table, reading)
    if found := unlabelled_totals(table, games):
        reading = _with_rows(table, reading, found, questions)
        games = _games(table, reading)
    guess = doubts.about_split(table, games)
    split = questions.ask(table.key("games"), Message("Games"), roles.SPLITS, *guess)
    if split != reading.split:
        reading = replace(reading, split=roles.Split(split))
        games = _games(table, reading)
    games = _without_strangers(games, questions)
    return Proposal(table, _with_meanings(table, reading, games, questions), columns, games)


def offer_row(table: Table, number: int, likely: RowRole, questions: Questions) -> RowRole:
    key, label = table.row_key(number), table.place(number)
    return RowRole(questions.offer(key, label, roles.ROW_ROLES, likely))


def _games(table: Table, reading: Reading) -> Games:
    return split_games(lines_of(table, reading.rows), reading)


def _column_roles(columns: list[Column], questions: Questions) -> dict[str, ColumnRole]:
    given = {
        column: Guess(ColumnRole(answer))
        for column in columns
        if (answer := questions.answers.get(column.heading.key)) in roles.COLUMN_ROLES
    }
    decided = labelling_columns([column for column in columns if column not in given]) | given
    if {guess.role for guess in given.values()}.isdisjoint((ColumnRole.NAME, ColumnRole.PLAYER)):
        decided |= dict.fromkeys(name_columns(columns, decided), Guess(ColumnRole.NAME))
    is_down = any(guess.role is ColumnRole.NAME for guess in decided.values())
    chosen = {}
    for column, guess in (guess_down if is_down else guess_across)(columns, decided).items():
        key, label = column.heading.key, Message("Column “{name}”", name=column.label)
        chosen[key] = ColumnRole(questions.ask(key, label, roles.COLUMN_ROLES, *guess))
    return chosen


def _with_rows(table: Table, reading: Reading, found: Found, questions: Questions) -> Reading:
    """Past the first doubts, the others wait for their turn."""
    rows, waiting = dict(reading.rows), 0
    for number, (role, doubt) in found.items():
        key = table.row_key(number)
        if key in questions.answers:
            continue
        if doubt and (waiting < _MOST_ROWS_ASKED_ABOUT or "row" in questions.answers):
            role = RowRole(questions.ask(key, table.place(number), roles.ROW_ROLES, role, doubt))
            waiting += 1
        rows[number] = role
    return replace(reading, rows=rows)


def _without_strangers(games: Games, questions: Questions) -> Games:
    """Where the names go down the side, each has one question, however many rows it has."""
    spelt: dict[str, str] = {}
    for entry in (entry for entries in games.entries for entry in entries):
        is_listed = entry.line.has_scores and len(entry.layout[ColumnRole.POINTS]) < 2
        if is_listed and entry.name.strip() and entry.name not in spelt:
            spelt[entry.name] = name_on(entry).text
    odd, left_out = set(unlike_names(list(spelt.values()))), set()
    for name, title in spelt.items():
        key, label = f"name:{title}", Message("Is “{name}” a player?", name=quoted(title))
        is_a_word = heads_bookkeeping(title) or plain(title) in known.ABOUT_THE_ROUNDS - {"max"}
        if title in odd or (is_a_word and plain(title) not in known.NAMES_TOO):
            role = questions.ask(key, label, _NAME_ROLES, "ignored", Doubt(label))
        else:
            role = questions.offer(key, label, _NAME_ROLES, "player")
        left_out |= {name} if role == "ignored" else set()
    return Games([[one for one in game if one.name not in left_out] for game in games.entries])


def _with_meanings(table: Table, reading: Reading, games: Games, questions: Questions) -> Reading:
    """What the numbers are, and what missing hands and zeros mean if the table has any."""
    played = list(filter(None, games.entries))
    guess = doubts.about_numbers([pad_of(table, one) for one in played[:_GAMES_LOOKED_AT]])
    chosen = questions.ask(table.key("numbers"), Message("The numbers are"), roles.NUMBERS, *guess)
    reading = replace(reading, numbers=roles.Numbers(chosen))
    gaps, zeros = None, None
    for pad in (pad_of(table, entries) for entries in played):
        zeros = zeros or doubts.about_zeros(table, pad, reading, len(played))
        if not reading.numbers.are_of_whole_games and not (gaps and gaps[1]):
            gaps = doubts.about_gaps(table, pad) or gaps
    if gaps:
        chosen = questions.ask(table.key("gaps"), Message("A hand is missing."), roles.GAPS, *gaps)
        reading = replace(reading, gaps=roles.Gaps(chosen))
    if zeros:
        label = Message("Someone has only zeros in a game.")
        chosen = questions.ask(table.key("zeros"), label, roles.ZEROS, roles.Zeros.ABSENT, zeros)
        reading = replace(reading, zeros=roles.Zeros(chosen))
    return reading
