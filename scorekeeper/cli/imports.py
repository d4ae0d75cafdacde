"""The `import` command. It asks what the import page asks, or takes the answers from flags."""

import datetime
import shlex
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from scorekeeper import workers
from scorekeeper.cli.asking import ask, corrections, say_back
from scorekeeper.cli.data import DAY, book_option, open_book
from scorekeeper.cli.terminal import tell
from scorekeeper.exchange.reading import MAX_FILE_BYTES
from scorekeeper.golf.game.checks import read_date
from scorekeeper.golf.messages import Invalid, Message, quoted
from scorekeeper.importing.attempt import in_a_worker
from scorekeeper.importing.plan import IF_CHANGED, Action, undone
from scorekeeper.importing.preview import Preview, Result
from scorekeeper.importing.report import Report, report_on
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.storage.files import writing_in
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
    read = partial(report_on, *open_book(key), _copy_of(file), answers)
    is_asked = not preview and bool(sys.stdin and sys.stdin.isatty())
    if is_asked:
        _settle(read, answers)
    name = None if preview else quoted(file.name)
    report = in_a_worker(partial(read, with_choices=preview, store_as=name))
    for unused in sorted(report.unused_keys & dict(map(_pair, given)).keys()):
        tell(Message("This file raises no question “{key}”.", key=quoted(unused)))
    if not is_asked and _is_a_guess(report.preview):
        say_back(report.preview.statements)
    if preview:
        _show(report)
    _refuse_unless_settled(report)
    tell(*(() if is_asked else report.preview.warnings))
    if report.outcome and report.undated:
        tell(Message("The file has no date, so today's is used. To give one, add --date."))
    for line in report.outcome.said if report.outcome else ():
        click.echo(say(line))


def _pair(text: str) -> tuple[str, str]:
    key, _sign, value = text.rpartition("=")
    if not key or not value:
        raise click.UsageError(f"--answer takes KEY=VALUE, not {text!r}.")
    return key, value


def _copy_of(file: Path) -> Path:
    """A pipe can be read only once, and by this process, and a file may change meanwhile."""
    copy = workers.scratch_file()
    with file.open("rb") as source:
        data = source.read(MAX_FILE_BYTES + 1)
    with writing_in(copy.parent):
        copy.write_bytes(data)
    return copy


def _is_a_guess(preview: Preview) -> bool:
    """Our own exports leave nothing to confirm."""
    return any(statement.options for statement in preview.statements)


def _settle(read: Callable[[], Report], answers: dict[str, str]) -> None:
    """Add to `answers` until the person at the terminal agrees with all that would be stored."""
    report, is_warned = in_a_worker(read), False
    while True:
        shown = report.preview
        if shown.problem and shown.asking and not is_warned:
            tell(shown.problem)
            click.confirm(
                _("An answer may get past this. See the questions?"), abort=True, err=True
            )
            is_warned = True
        if shown.asking:
            answers |= ask(*shown.asking[0])
        elif shown.problem:
            return
        else:
            tell(*shown.warnings)
            needs_a_yes = shown.offers_something and _is_a_guess(shown)
            if not needs_a_yes or (more := corrections(shown.statements)) is None:
                break
            answers |= more
        report = in_a_worker(read)
    for question in report.changed:
        answers |= ask(question)
    day = datetime.date.today().isoformat()
    for date_key, result in (in_a_worker(read) if report.changed else report).undated.items():
        tell(_line(result))
        day = read_date(click.prompt(_("When was this played?"), default=day, err=True)).isoformat()
        answers[date_key] = day


def _flag(key: str, value: str) -> str:
    return f"--answer {shlex.quote(f'{key}={value}')}"


def _refuse_unless_settled(report: Report) -> None:
    """A file that cannot be read says so first, and then only what may get past that."""
    problem = report.preview.problem
    waiting = [*(asking.question for asking in report.preview.asking), *report.changed]
    if problem and not report.preview.asking:
        tell(*report.preview.warnings)
        raise Invalid("invalid_file", problem)
    if problem:
        tell(problem, Message("An answer may get past this."))
    for question in waiting[: 1 if problem else _MOST_QUESTIONS_NAMED]:
        tell(question.text)
        for value, label in question.offered.items():
            tell(f"  {_flag(question.key, value)}  {say(label)}")
    if report.changed and not problem:
        tell(Message("For all such games: --changed replace, --changed skip or --keep-copies."))
    if waiting:
        raise Invalid("open_question", Message("Nothing was imported. Answer with these flags."))


def _show(report: Report) -> None:
    """Each choice, under the flag that would give the same answer, and each game."""
    for question, game in report.choices:
        meaning = f"{say(question.label)} → {say(question.chosen_label)}"
        click.echo(f"{_flag(question.key, question.chosen)}  {_line(game) if game else meaning}")
    for message in (*report.preview.not_added, *report.preview.contests):
        click.echo(say(message))


def _line(result: Result) -> str:
    totals = ", ".join(f"{name} {total}" for name, total, _left in result.totals)
    parts = (result.date, result.length, result.headline, totals)
    return " · ".join(say(part) for part in parts if part)


def _undo_latest(database: Database, book: Book) -> None:
    for latest in past_imports(database, book):
        outcome = undone(undo_import(database, book, latest.id))
        click.echo(_("{place}: {cause}", place=latest.file_name, cause=outcome))
        return
    raise Invalid("no_import", Message("This scorebook has no import to undo."))
