"""One go at a file for the `import` command, with all that a terminal lists of it."""

import datetime
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.questions import Question
from scorekeeper.exchange.reading import read_file
from scorekeeper.importing.plan import Outcome, Plan, carry_out, plan_import
from scorekeeper.importing.preview import Preview, Result, preview_of, result_of
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database


class Report(NamedTuple):
    preview: Preview
    unused_keys: set[str]
    changed: list[Question]
    """The open questions about games that the scorebook has in another version."""
    undated: dict[str, Result]
    """By the key that would date each."""
    choices: list[tuple[Question, Result | None]]
    """If they were asked for: every choice, with its game if it is about one."""
    outcome: Outcome | None


def report_on(
    database: Database,
    book: Book,
    file: Path,
    answers: dict[str, str],
    *,
    with_choices: bool = False,
    store_as: str | None = None,
) -> Report:
    """Given a name to `store_as`, store the games unless something is open. Undated is today."""
    answers = dict(answers)
    plan = plan_import(database, book, _read(file, answers))
    preview, waiting = preview_of(database, plan), plan.contents.questions.open
    unused = answers.keys() - plan.keys
    undated = {
        step.date_key: result_of(step.incoming.game, dated=False)
        for step in plan.steps
        if step.needs_date and answers.keys().isdisjoint(("date", step.date_key))
    }
    outcome = None
    if store_as is not None and not waiting and not preview.problem:
        answers.setdefault("date", datetime.date.today().isoformat())
        outcome = carry_out(database, book, plan, store_as)
    changed = [question for question in waiting if question.kind == "changed"]
    choices = _choices(plan, preview) if with_choices else []
    return Report(preview, unused, changed, undated, choices, outcome)


def _read(file: Path, answers: dict[str, str]) -> Contents:
    contents = read_file(file.read_bytes(), answers)
    asked = contents.questions.asked
    # `--date` also settles the one game whose date can be read in two ways.
    is_unsure = "dates" in asked and asked["dates"].is_open
    if is_unsure and "date" in answers and len(contents.games) == 1:
        del asked["dates"]
        contents.games = [replace(contents.games[0], dated=False)]
    return contents


def _choices(plan: Plan, preview: Preview) -> list[tuple[Question, Result | None]]:
    rows = {row.role.key: row.role for excerpt in preview.excerpts for row in excerpt.rows}
    games = {
        step.question.key: result_of(step.incoming.game, step.incoming.dated)
        for step in plan.steps
        if step.question
    }
    listed = ((one, games.get(key)) for key, one in (rows | plan.contents.questions.asked).items())
    return sorted(listed, key=lambda pair: (pair[1] is not None, pair[0].kind == "row"))
