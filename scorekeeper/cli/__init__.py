"""The `scorekeeper` command. Its commands and flags are public: see docs/command-line.md."""

import io
import sys

import click

from scorekeeper import workers
from scorekeeper.cli import data, hands, imports, serve, site
from scorekeeper.cli.terminal import terminal_language, terminal_region
from scorekeeper.golf.messages import Refusal
from scorekeeper.translations import _, say, speaking


@click.group()
@click.version_option(package_name="scorekeeper")
@click.pass_context
def scorekeeper(context: click.Context) -> None:
    """The score pad for nine-card Golf."""
    if context.invoked_subcommand != serve.serve.name:
        workers.start_only_one()


for _command in (
    *(serve.serve, hands.score, hands.sheet, site.site),
    *(data.export, imports.import_file, data.books, data.backup, data.restore),
):
    scorekeeper.add_command(_command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    with speaking(terminal_language(), region=terminal_region()):
        try:
            # On Windows, click would take the joker in a hand for a file pattern.
            scorekeeper.main(prog_name="scorekeeper", windows_expand_args=False)
        except Refusal as refusal:
            sys.exit(say(refusal.message))
        except OSError as error:
            cause = error.strerror or str(error)
            sys.exit(
                _("{path}: {cause}", path=error.filename, cause=cause) if error.filename else cause
            )
