"""The top of a score table with its roles on it, small enough to keep and to show."""

from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.exchange.questions import Question, Questions
from scorekeeper.exchange.score_table.choosing import Candidate
from scorekeeper.exchange.score_table.propose import offer_row
from scorekeeper.exchange.score_table.roles import RowRole
from scorekeeper.exchange.tabular.grid import column_letters
from scorekeeper.golf.messages import Message, quoted

_TOP_ROWS = 7
_MOST_ROWS = 30
_MOST_COLUMNS = 40


class ShownRow(NamedTuple):
    role: Question
    label: str
    """Its number in the file, or its letter if the table was turned."""
    cells: list[str]
    follows_a_cut: bool
    is_faulty: bool
    is_asked_about: bool

    @property
    def is_title(self) -> bool:
        return self.role.chosen == RowRole.IGNORED and sum(map(bool, self.cells)) == 1


@dataclass(frozen=True)
class Excerpt:
    title: Message
    tab: str | None
    is_turned: bool
    columns: list[Question | None]
    """The role of each column, by the headings of the first block."""
    rows: list[ShownRow]
    settings: list[Question]
    """The table's other choices, among them the columns that only later blocks have."""


def excerpt_of(one: Candidate, asked: Question | None = None) -> Excerpt:
    """It has the first rows, the last, and those that `asked`, an answer or a refusal is about."""
    table, reading, columns, _ = one.proposal
    questions = Questions(one.questions.answers, dict(one.questions.asked))
    faulty_row = one.problem and one.problem.field
    asked_row = asked.doubt.row if asked and asked.doubt else None
    keys = [table.row_key(row.number) for row in table.rows]
    places = range(len(keys))
    troubled = [at for at in places if keys[at] == faulty_row or table.rows[at].number == asked_row]
    wanted = [
        *troubled,
        *(at - 1 for at in troubled if at),
        *places[:_TOP_ROWS],
        places[-1],
        *(at for at in places if keys[at] in questions.asked),
    ]
    chosen = sorted(list(dict.fromkeys(wanted))[:_MOST_ROWS])
    used = sorted({at for row in chosen for at, text in enumerate(table.rows[row].cells) if text})
    used = used[:_MOST_COLUMNS]
    rows = []
    for at in chosen:
        row = table.rows[at]
        offer_row(table, row.number, reading.rows.get(row.number, RowRole.SCORES), questions)
        shown = ShownRow(
            role=questions.asked[keys[at]],
            label=column_letters(row.number - 1) if table.is_turned else str(row.number),
            cells=[quoted(" ".join(row.cell(column).split())) for column in used],
            follows_a_cut=at > 0 and at - 1 not in chosen,
            is_faulty=keys[at] == faulty_row,
            is_asked_about=row.number == asked_row,
        )
        rows.append(shown)
    on_top = {
        column.at: questions.asked[column.heading.key]
        for column in columns
        if column.heading.cell.row == columns[0].heading.cell.row
    }
    roles = [on_top.get(at) for at in used]
    settings = [
        question
        for question in questions.asked.values()
        if question.kind in ("column", "across", "games", "numbers") and question not in roles
    ]
    return Excerpt(one.title, table.tab, table.is_turned, roles, rows, settings)
