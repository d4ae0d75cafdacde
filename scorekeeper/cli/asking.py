"""An import's questions and statements in a terminal, as the import page has them."""

from collections.abc import Iterable, Sequence

import click

from scorekeeper.cli.terminal import tell
from scorekeeper.exchange.questions import Question
from scorekeeper.golf.messages import Message
from scorekeeper.importing.excerpt import Excerpt
from scorekeeper.importing.statements import Statement
from scorekeeper.translations import _, say

_ROWS_SHOWN = 4


def ask(question: Question, excerpt: Excerpt | None = None) -> dict[str, str]:
    tell(question.text, *_lines(excerpt))
    values = list(question.offered)
    return {question.key: values[_pick(question.offered.values()) - 1]}


def say_back(statements: Sequence[Statement]) -> None:
    tell(Message("This is how the file is read:"))
    for number, statement in enumerate(statements, 1):
        tell(f"{number:>3}. {say(statement.text)}")
        tell(*(f"     {say(note)}" for note in statement.notes), *_lines(statement.excerpt))


def corrections(statements: Sequence[Statement]) -> dict[str, str] | None:
    """The answers that give another reading, or `None` if this one is right."""
    say_back(statements)
    wrong: int = click.prompt(
        _("Press Enter if this is right, or type the number of what is wrong"),
        type=click.IntRange(0, len(statements)),
        default=0,
        show_default=False,
        err=True,
    )
    if not wrong:
        return None
    options, questions = statements[wrong - 1].options, statements[wrong - 1].questions
    other = Message("Something else. Ctrl-C stops, and --preview lists every choice.")
    at = _pick([*(one.label for one in options), *(one.label for one in questions), other]) - 1
    if at < len(options):
        return options[at].answers
    return ask(questions[at - len(options)]) if questions[at - len(options) :] else {}


def _pick(labels: Iterable[Message]) -> int:
    lines = [f"  {number}. {say(label)}" for number, label in enumerate(labels, 1)]
    tell(*lines)
    chosen: int = click.prompt(_("Your answer"), type=click.IntRange(1, len(lines)), err=True)
    return chosen


def _lines(excerpt: Excerpt | None) -> list[str]:
    rows = excerpt.rows if excerpt else []
    shown = (row for at, row in enumerate(rows) if at < _ROWS_SHOWN or row.is_asked_about)
    return [f"     {row.label:>3} | {' | '.join(row.cells)}" for row in shown]
