"""The `import` command. It asks what the import page asks, or takes the answers from flags."""

import datetime
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import click

from scorekeeper.cli.data import DAY, book_option, open_book
from scorekeeper.cli.terminal import tell
from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.questions import Question
from scorekeeper.exchange.reading import MAX_FILE_BYTES, read_file
from scorekeeper.golf.game.checks import read_date
from scorekeeper.golf.messages import Invalid, Message, quoted
from scorekeeper.importing.plan import (
    IF_CHANGED,
    Action,
    Plan,
    carry_out,
    not_added,
    plan_import,
    undone,
)
from scorekeeper.importing.preview import Result, result_of, shown_game
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.storage.imports import past_imports, undo_import
from scorekeeper.translations import _, say

_MOST_QUESTIONS_NAMED = 10


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@book_option
@click.option("--date", metavar=DAY, help="The date of games that the file does not date.")
@click.option("--answer", "given", metavar="KEY=VALUE", multiple=True, help="Answer a question.")
@click.option(
    "--changed",
    type=click.Choice(list(map(str, IF_CHANGED))),
    help="What to do with games that differ from the stored ones.",
)
@click.option("--keep-copies", is_flag=True, help="The same as --changed keep-both.")
@click.option("--preview", is_flag=True, help="Show how the file is read, and store nothing.")
@click.option("--undo", is_flag=True, help="Undo the latest import, instead of making one.")
def import_file(
    file: Path | None,
    key: str | None,
    date: str | None,
    given: tuple[str, ...],
    changed: str | None,
    keep_copies: bool,
    preview: bool,
    undo: bool,
) -> None:
    """Read an export or a spreadsheet into a scorebook: all of it or nothing."""
    if undo == bool(file) or (undo and preview):
        raise click.UsageError("Give a FILE, or --undo alone.")
    if file is None:
        _undo_latest(*open_book(key))
        return
    flags = {
        "date": date and read_date(date).isoformat(),
        "changed": changed or (Action.KEEP_BOTH if keep_copies else None),
    }
    answers = {name: value for name, value in flags.items() if value} | dict(map(_pair, given))
    with file.open("rb") as source:
        data = source.read(MAX_FILE_BYTES + 1)
    contents = _read(data, answers)
    database, book = open_book(key)
    plan = plan_import(database, book, contents)
    while not preview and _has_terminal() and (waiting := plan.contents.questions.open):
        answers[waiting[0].key] = _ask(waiting[0])
        plan = plan_import(database, book, _read(data, answers))
    for unused in sorted({name for name, _value in map(_pair, given)} - plan.keys):
        tell(Message("This file raises no question “{key}”.", key=quoted(unused)))
    if preview:
        _show(database, plan)
    _refuse_unless_settled(plan)
    tell(*plan.contents.warnings)
    if not preview:
        _date_the_undated(plan, answers)
        for line in carry_out(database, book, plan, quoted(file.name)).said:
            click.echo(say(line))


def _pair(text: str) -> tuple[str, str]:
    key, _sign, value = text.rpartition("=")
    if not key or not value:
        raise click.UsageError(f"--answer takes KEY=VALUE, not {text!r}.")
    return key, value


def _read(data: bytes, answers: dict[str, str]) -> Contents:
    contents = read_file(data, answers)
    asked = contents.questions.asked
    # `--date` also settles the one game whose date can be read in two ways.
    is_unsure = "dates" in asked and asked["dates"].is_open
    if is_unsure and "date" in answers and len(contents.games) == 1:
        del asked["dates"]
        contents.games = [replace(contents.games[0], dated=False)]
    return contents


def _has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _ask(question: Question) -> str:
    tell(question.text)
    for number, label in enumerate(question.offered.values(), 1):
        tell(f"  {number}. {say(label)}")
    numbers = click.IntRange(1, len(question.offered))
    chosen: int = click.prompt(_("Your answer"), type=numbers, err=True)
    return list(question.offered)[chosen - 1]


def _flag(key: str, value: str) -> str:
    return f"--answer {shlex.quote(f'{key}={value}')}"


def _refuse_unless_settled(plan: Plan) -> None:
    waiting, problem = plan.contents.questions.open, plan.contents.problem
    for question in waiting[:_MOST_QUESTIONS_NAMED]:
        tell(question.text)
        for value, label in question.offered.items():
            tell(f"  {_flag(question.key, value)}  {say(label)}")
    if any(question.key.startswith("changed:") for question in waiting):
        tell(Message("For all such games: --changed replace, --changed skip or --keep-copies."))
    if waiting:
        tell(*([problem.message] if problem else []))
        raise Invalid("open_question", Message("Nothing was imported. Answer with these flags."))
    if problem:
        raise problem


def _date_the_undated(plan: Plan, answers: dict[str, str]) -> None:
    undated = [step for step in plan.steps if step.needs_date and step.date_key not in answers]
    if "date" in answers or not undated:
        return
    day = datetime.date.today().isoformat()
    if not _has_terminal():
        tell(Message("The file has no date, so today's is used. To give one, add --date."))
    for step in undated:
        if _has_terminal():
            tell(_line(result_of(step.incoming.game, dated=False)))
            typed = click.prompt(_("When was this played?"), default=day, err=True)
            day = read_date(typed).isoformat()
        answers[step.date_key] = day


def _show(database: Database, plan: Plan) -> None:
    """Each choice, under the flag that would give the same answer, and each game."""
    for key, question in plan.contents.questions.asked.items():
        if not key.startswith(("game:", "changed:")):
            meaning = _("{place}: {cause}", place=question.label, cause=question.chosen_label)
            click.echo(f"{_flag(key, question.chosen)}  {meaning}")
    for step in plan.steps:
        if step.question:
            line = _line(shown_game(database, step).result)
            click.echo(f"{_flag(step.question.key, step.question.chosen)}  {line}")
    for message in not_added(plan):
        click.echo(say(message))


def _line(result: Result) -> str:
    totals = ", ".join(f"{name} {total}" for name, total, _left in result.totals)
    parts = (result.date, result.length, result.headline, totals)
    return " · ".join(say(part) for part in parts if part)


def _undo_latest(database: Database, book: Book) -> None:
    for latest in past_imports(database, book):
        outcome = undone(undo_import(database, book, latest.mark))
        click.echo(_("{place}: {cause}", place=latest.file_name, cause=outcome))
        return
    raise Invalid("no_import", Message("This scorebook has no import to undo."))
