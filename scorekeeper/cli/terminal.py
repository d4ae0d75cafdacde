"""What the commands share: the terminal's language, its messages, and files written whole."""

import locale
import os
from collections.abc import Iterable
from pathlib import Path

import click

from scorekeeper.golf.messages import Message, Refusal
from scorekeeper.sheets.printer import Printer
from scorekeeper.sheets.sheet import Sheet
from scorekeeper.translations import LANGUAGES, say


def _locale_name() -> list[str]:
    """Such as ["fr", "CA"]."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or "en"
    # Windows spells it out, as "French_Canada".
    language, _, region = name.split(".")[0].partition("_")
    known = locale.normalize(language).split("_")[0]
    return [known, {"Canada": "CA", "United States": "US"}.get(region, region)]


def terminal_language() -> str:
    language = _locale_name()[0]
    return language if language in LANGUAGES else "en"


def terminal_region() -> str | None:
    return _locale_name()[1] or None


def tell(*messages: object) -> None:
    for message in messages:
        click.echo(say(message), err=True)


def write_file(path: Path, chunks: Iterable[bytes]) -> None:
    """A file that was there stays whole unless the new one is."""
    if path.exists() and not path.is_file():
        path.write_bytes(b"".join(chunks))
        return
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as file:
            file.writelines(chunks)
        partial.replace(path)
    except OSError as error:
        raise Refusal(
            "cannot_write",
            Message("Cannot write to {path}: {detail}.", path=path, detail=error.strerror),
        ) from error
    finally:
        if partial.exists():
            partial.unlink()
    tell(Message("Wrote {path}.", path=path))


def write_pdf(path: Path, sheet: Sheet) -> None:
    printer = Printer()
    try:
        write_file(path, [printer.pdf(sheet)])
    finally:
        printer.close()
