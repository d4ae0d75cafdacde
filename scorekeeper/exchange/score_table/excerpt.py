"""The top of a table with its roles on it, small enough to keep and to show."""

from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.exchange.questions import Question, Questions
from scorekeeper.exchange.score_table.propose import Proposal, ask_row
from scorekeeper.exchange.score_table.roles import RowRole
from scorekeeper.golf.messages import Invalid, Message, quoted

_TOP_ROWS = 7
_MOST_ROWS = 30
_MOST_COLUMNS = 40


class ShownRow(NamedTuple):
    role: Question
    cells: list[str]
    follows_a_cut: bool
    is_faulty: bool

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
    has_problem: bool

    @property
    def needs_a_look(self) -> bool:
        return self.has_problem or any(question.is_open for question in self.questions)

    @property
    def questions(self) -> list[Question]:
        return [*filter(None, self.columns), *(row.role for row in self.rows), *self.settings]


def excerpt_of(
    proposal: Proposal, questions: Questions, title: Message, problem: Invalid | None
) -> Excerpt:
    """It has the first rows, the last, and those that a question or a refusal is about."""
    table, reading, columns = proposal
    settings = [one for key, one in questions.asked.items() if not key.startswith("row:")]
    faulty_row = problem and problem.field
    first_row = columns[0].heading.cell.row if columns else 0
    on_top = {
        column.at: questions.asked[column.heading.key]
        for column in columns
        if column.heading.cell.row == first_row
    }
    keys = [table.row_key(row.number) for row in table.rows]
    chosen = [
        at
        for at, key in enumerate(keys)
        if at < _TOP_ROWS or at == len(keys) - 1 or key == faulty_row or key in questions.asked
    ][:_MOST_ROWS]
    used = sorted({at for one in chosen for at, text in enumerate(table.rows[one].cells) if text})
    used = used[:_MOST_COLUMNS]
    rows = []
    for at in chosen:
        row = table.rows[at]
        ask_row(table, row.number, reading.rows.get(row.number, RowRole.SCORES), questions)
        cells = [quoted(" ".join(row.cell(column).split())) for column in used]
        role = questions.asked[keys[at]]
        rows.append(ShownRow(role, cells, at > 0 and at - 1 not in chosen, keys[at] == faulty_row))
    shown = [on_top.get(at) for at in used]
    others = [one for one in settings if one not in shown]
    return Excerpt(title, table.tab, table.is_turned, shown, rows, others, problem is not None)
