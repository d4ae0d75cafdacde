"""The one check of a finished reading against what is written in the file.

Each contradiction becomes a question, so nothing is stored until a person has answered it.
"""

from itertools import pairwise

from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.incoming import id_from_contents
from scorekeeper.exchange.questions import Doubt
from scorekeeper.exchange.refusals import placed, unreadable
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.apply import Played
from scorekeeper.exchange.score_table.choosing import Candidate
from scorekeeper.exchange.score_table.doubts import about_new_date
from scorekeeper.exchange.score_table.labels import is_error, words_of
from scorekeeper.exchange.score_table.odd_rows import unsure_row
from scorekeeper.exchange.score_table.propose import offer_row
from scorekeeper.exchange.score_table.roles import ColumnRole, RowRole
from scorekeeper.exchange.score_table.rows import role_labelled
from scorekeeper.exchange.score_table.splitting import Entry, is_next_day
from scorekeeper.exchange.score_table.table import Cell
from scorekeeper.exchange.tabular.cells import is_blank
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Message, Plural, quoted
from scorekeeper.golf.names import folded

_WINNERS = {
    "lowest": Message("The lowest total wins."),
    "highest": Message("The highest total wins."),
}
_ERRORS = {
    "empty": Message("Read them as empty cells."),
    "stop": Message("Stop, so that I can correct the file."),
}
_LABELS = (ColumnRole.DATE, ColumnRole.GAME, ColumnRole.ROUND, ColumnRole.NAME)
_SCORES = (ColumnRole.PLAYER, ColumnRole.POINTS, ColumnRole.ONE_ROUND, ColumnRole.CARRY)
_CELLS_NAMED = 6


def ask_about_contradictions(tables: list[Candidate], contents: Contents) -> None:
    """`tables` are those that are read, with their games dated."""
    _hidden_tabs(tables, contents)
    for one in tables:
        games = [
            [entry for entry in game if entry.line.has_scores]
            for game in one.proposal.games.entries
        ]
        _two_dates_in_a_game(one, games)
        _totals_read_as_scores(one, [entry for game in games for entry in game])
        _error_cells(one, [entry for game in games for entry in game])
    if played := [played for one in tables for played in one.games]:
        _dates_outside_their_year(played, contents)
        _other_winners(played, contents)


def _hidden_tabs(tables: list[Candidate], contents: Contents) -> None:
    """A hidden copy of a tab that is in view changes nothing."""
    hidden = [one for one in tables if one.table.is_hidden]
    in_view = [one for one in tables if hidden and not one.table.is_hidden]
    seen = {(id_from_contents(played.game), played.day) for one in in_view for played in one.games}
    for one in hidden:
        own = {(id_from_contents(played.game), played.day) for played in one.games}
        if one.questions.open or not own <= seen:
            text = Message("{table} is hidden in the workbook. Read it anyway?", table=one.title)
            contents.questions.doubt(one.key, Doubt(text, ("skip", "read")))


def _two_dates_in_a_game(one: Candidate, games: list[list[Entry]]) -> None:
    for before, entry in (pair for game in games for pair in pairwise(game)):
        if before.date != entry.date and not is_next_day(before, entry):
            one.questions.doubt(one.table.key("games"), about_new_date(one.table, entry))
            return


def _totals_read_as_scores(one: Candidate, entries: list[Entry]) -> None:
    """A remark may have the word “total” in it, so beside the labels it must stand alone."""
    for entry in entries:
        row = entry.line.row
        labels = [row.cell(at) for role in _LABELS for at in entry.layout[role]]
        labels += filter(
            role_labelled, filter(None, map(row.cell, entry.layout[ColumnRole.IGNORED]))
        )
        if any(known.SUM & words_of(label) for label in labels):
            offer_row(one.table, row.number, RowRole.SCORES, one.questions)
            _, doubt = unsure_row(one.table, row, RowRole.TOTAL)
            one.questions.doubt(one.table.row_key(row.number), doubt)


def _error_cells(one: Candidate, entries: list[Entry]) -> None:
    errors = [cell for entry in entries for cell in _errors_in(entry)]
    if not errors:
        return
    cells = [one.table.address(cell) for cell in errors[:_CELLS_NAMED]]
    label: Message = Plural(
        "The cell {cells} shows an error, “{error}”.",
        "The cells {cells} show errors, such as “{error}”.",
        len(errors),
        cells=", ".join(cells) + "…" if errors[_CELLS_NAMED:] else tuple(cells),
        error=quoted(errors[0].text),
    )
    label = placed(one.title, label) if one.table.tab else label
    doubt = Doubt(label, row=errors[0].row)
    if one.questions.ask(one.table.key("errors"), label, _ERRORS, "empty", doubt) == "stop":
        one.problem = unreadable(label)


def _errors_in(entry: Entry) -> list[Cell]:
    """“#N/A” beside other people's scores only says that someone has no hand."""
    line, layout = entry.line, entry.layout
    if not any(map(is_error, line.row.cells)):
        return []
    scores = [line.cell(at) for role in _SCORES for at in layout[role]]
    has_hands = any(cell.text and not is_error(cell.text) for cell in scores)
    cells = [cell for cell in scores if not (has_hands and is_blank(cell.text))]
    cells += (line.cell(at) for role in _LABELS for at in layout[role])
    return [cell for cell in cells if is_error(cell.text)]


def _dates_outside_their_year(games: list[Played], contents: Contents) -> None:
    """If the date cannot be read into its title's year, the file contradicts itself."""
    outside = (one for one in games if one.day and one.year and one.day.year != one.year)
    if (played := next(outside, None)) is None:
        return
    written, questions = played.date, contents.questions
    text = Message(
        "“{value}” is read as {date}, but its title says {year}.",
        value=quoted(written if isinstance(written, str) else written.text),
        date=played.day,
        year=played.year,
    )
    if isinstance(written, str):
        if "year" not in questions.answers:
            questions.doubt("new-year", Doubt(text))
    elif any(day.year == played.year for day in written.possible):
        days = {order: Message("{date}", date=day) for order, day in written.readings.items()}
        questions.doubt("dates", Doubt(text, days))
    else:
        contents.warn([placed(played.place, text)])


def _other_winners(games: list[Played], contents: Contents) -> None:
    """One wrong name in a column of winners is a slip. If all are wrong, the reading may be."""
    named, differing = 0, []
    # Several names in one game are the winners of its rounds.
    for played in (one for one in games if len(set(map(folded, one.named_winners))) == 1):
        name, winners = min(played.named_winners), tally_of(played.game).winners
        if winners and any(folded(name) == folded(one.name) for one in played.game.players):
            named += 1
            if all(folded(name) != folded(one.name) for one in winners):
                cause = Message(
                    "The file says that {name} won, but in Golf the lowest total wins: {winners}.",
                    name=quoted(name),
                    winners=tuple(one.name for one in winners),
                )
                differing.append(placed(played.place, cause))
    contents.warn(differing)
    doubt = Doubt(differing[0]) if differing and len(differing) == named else None
    if contents.questions.ask("winner", Message("Winner"), _WINNERS, "lowest", doubt) == "highest":
        contents.problem = unreadable(
            Message("In Golf the lowest total wins, so these games would get the wrong winners.")
        )
