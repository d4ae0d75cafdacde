"""The commands that work on the stored games."""

import datetime
import os
import sys
from pathlib import Path

import click

from scorekeeper import importing
from scorekeeper.cli.terminal import tell, terminal_language, terminal_region, write_file, write_pdf
from scorekeeper.exchange import export as formats
from scorekeeper.exchange.reading import MAX_FILE_BYTES, read_file
from scorekeeper.golf.game import Game
from scorekeeper.golf.game.checks import read_date
from scorekeeper.golf.messages import Invalid, Message, quoted
from scorekeeper.paths import instance_folder
from scorekeeper.sheets.sheet import game_sheet, paper_for
from scorekeeper.storage import games, history, instance
from scorekeeper.storage.books import Book, all_books, book_with_key, count_games, home_book
from scorekeeper.storage.database import Database
from scorekeeper.storage.merges import people_of
from scorekeeper.translations import _, ngettext, say

_book_option = click.option("--book", "key", metavar="KEY", help="[default: the home scorebook]")
_file_argument = click.argument("file", type=click.Path(path_type=Path))
_DAY = "YYYY-MM-DD"


@click.command()
@click.option(
    "--format", "kind", type=click.Choice([*formats.FORMATS, "pdf"]), help="[default: csv]"
)
@_book_option
@click.option("--game", "game_id", metavar="ID", help="Only this game.")
@click.option("--from", "first_day", metavar=_DAY, help="Only games from this day on.")
@click.option("--to", "last_day", metavar=_DAY, help="Only games up to this day.")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FILE")
def export(
    kind: str | None,
    key: str | None,
    game_id: str | None,
    first_day: str | None,
    last_day: str | None,
    output: Path | None,
) -> None:
    """Write a scorebook's games, oldest first, or one of them."""
    kind = kind or "csv"
    if kind in ("xlsx", "pdf") and output is None:
        raise Invalid("no_output", Message("This format needs a file: add -o FILE."))
    if kind == "pdf" and game_id is None:
        raise Invalid("no_game", Message("A PDF is of one game: add --game ID."))
    instance.check_has_database(instance_folder())
    database, book = _open(key)
    first, last = (read_date(day) if day else None for day in (first_day, last_day))
    one = None if game_id is None else _game(database, book, game_id)
    if one and output and kind == "pdf":
        paper = paper_for(terminal_region())
        write_pdf(output, game_sheet(one, paper=paper, language=terminal_language()))
        return
    chosen = [one] if one else history.games_of(database, book, history.Search(first, last))
    chunks = formats.export(kind, chosen, {} if one else people_of(database, book).merged)
    if output:
        write_file(output, chunks)
    else:
        sys.stdout.buffer.writelines(chunks)


@click.command("import")
@_file_argument
@_book_option
@click.option("--date", metavar=_DAY, help="The date of games that the file does not date.")
@click.option("--keep-copies", is_flag=True, help="Add games that differ from the stored ones.")
def import_file(file: Path, key: str | None, date: str | None, keep_copies: bool) -> None:
    """Read an export or a spreadsheet into a scorebook: all of it or nothing."""
    given = read_date(date) if date else None
    with file.open("rb") as source:
        reading = read_file(source.read(MAX_FILE_BYTES + 1))
    database, book = _open(key)
    plan = importing.plan_import(database, book, reading)
    if plan.different and not keep_copies:
        raise Invalid(
            "conflict",
            Message(
                "{cause} Nothing was imported. To keep both, add --keep-copies.",
                cause=importing.differences(plan),
            ),
        )
    tell(*reading.warnings)
    day = given or (_ask_for_date() if plan.needs_date else datetime.date.today())
    for line in importing.carry_out(database, book, plan, date=day, keep_copies=keep_copies):
        click.echo(say(line))


@click.command()
def books() -> None:
    """List the scorebooks, home first, each with its link."""
    instance.check_has_database(instance_folder())
    database = instance.open_instance(instance_folder())
    site = os.environ.get("SCOREKEEPER_URL", "").rstrip("/")
    for book in all_books(database):
        about = [
            _("home") if book.is_home else "",
            ngettext("{count} game", "{count} games", count_games(database, book)),
            ", ".join(history.recent_names(database, book, 6)),
        ]
        click.echo(f"{site}/b/{book.key}  {' · '.join(filter(None, about))}")


@click.command()
@_file_argument
def backup(file: Path) -> None:
    """Write a consistent copy of the database, also while serving."""
    instance.back_up(instance_folder(), file)
    tell(Message("Wrote {path}.", path=file))


@click.command()
@_file_argument
def restore(file: Path) -> None:
    """Go back to a backup. The database that it replaces is kept beside it."""
    kept = instance.restore(instance_folder(), file)
    tell(Message("Restored {path}.", path=file))
    if kept:
        tell(Message("The database that it replaces is kept as {path}.", path=kept))


def _open(key: str | None) -> tuple[Database, Book]:
    database = instance.open_instance(instance_folder())
    if key is None:
        return database, home_book(database)
    return database, book_with_key(database, key.rpartition("/b/")[2])


def _game(database: Database, book: Book, game_id: str) -> Game:
    ref = history.find_in_book(database, book, game_id) if game_id.isascii() else None
    if ref is None or history.is_in_bin(database, ref):
        raise Invalid(
            "unknown_game", Message("This scorebook has no game “{id}”.", id=quoted(game_id))
        )
    return games.read(database, ref).game


def _ask_for_date() -> datetime.date:
    today = datetime.date.today()
    if sys.stdin and sys.stdin.isatty():
        question = _("The file has no date. When was this played?")
        return read_date(click.prompt(question, default=today.isoformat(), err=True))
    tell(Message("The file has no date, so today's is used. To give one, add --date."))
    return today
