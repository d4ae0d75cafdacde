"""The commands that need no data: scoring a hand, and printing a blank sheet."""

import json
from pathlib import Path

import click

from scorekeeper.cli.rules_file import named_rules
from scorekeeper.cli.terminal import terminal_language, terminal_region, write_pdf
from scorekeeper.golf.game.wording import bonus_lines
from scorekeeper.golf.hand import scoring
from scorekeeper.golf.hand.cards import read_cards
from scorekeeper.golf.rules.deck import BELOW_ZERO, JOKER
from scorekeeper.sheets.sheet import KINDS, PAPERS, blank_sheet, paper_for
from scorekeeper.translations import LANGUAGES, _, face, say
from scorekeeper.web.api.shapes import working_shape

_rules_option = click.option(
    "--rules", default="classic", metavar="R", help="A preset's name, or a TOML file of settings."
)


# A hand may start with -1 or -2, which is no option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("hand", nargs=-1, required=True)
@_rules_option
@click.option("--json", "as_json", is_flag=True, help="Print what POST /api/score answers.")
def score(hand: tuple[str, ...], rules: str, as_json: bool) -> None:
    """Print the working and the points of HAND, such as "7 A K / 7 2 K / 7 3 K"."""
    for word in hand:
        if word.startswith("--"):
            raise click.NoSuchOption(word)
    in_force = named_rules(rules)
    working = scoring.score(read_cards(" ".join(hand), in_force), in_force)
    click.echo(json.dumps(working_shape(working)) if as_json else _drawn(working))


@click.command()
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), metavar="FILE")
@click.option("--kind", type=click.Choice(KINDS), default="totals", show_default=True)
@click.option("--players", type=int, help="How many players.  [default: 6]")
@click.option("--name", "names", multiple=True, help="A player's name; repeat it for each.")
@click.option("--rounds", type=int, help="How many rounds.  [default: as in the rules]")
@click.option("--paper", type=click.Choice(PAPERS), help="[default: by this computer's region]")
@click.option("--lang", type=click.Choice(list(LANGUAGES)), help="[default: this computer's]")
@click.option("--title", default="", help="A title for a score sheet.")
@click.option("--large", is_flag=True, help="Large print.")
@_rules_option
def sheet(
    output: Path,
    kind: str,
    players: int | None,
    names: tuple[str, ...],
    rounds: int | None,
    paper: str | None,
    lang: str | None,
    title: str,
    large: bool,
    rules: str,
) -> None:
    """Write a blank sheet as PDF."""
    chosen = blank_sheet(
        kind=kind,
        rules=named_rules(rules),
        players=players,
        names=names,
        rounds=rounds,
        paper=paper or paper_for(terminal_region()),
        language=lang or terminal_language(),
        large=large,
        title=title,
    )
    write_pdf(output, chosen)


def _drawn(working: scoring.Working) -> str:
    def line(cells: list[str]) -> str:
        return "".join(cell.center(6) for cell in cells).rstrip()

    def card(cell: int, rank: str) -> str:
        # Not every terminal has a star or a true minus sign.
        shown = rank if rank in (JOKER, *BELOW_ZERO) else face(rank)
        return f"({shown})" if cell in working.cancelled else shown

    lines = [
        line([card(at * working.columns + column, rank) for column, rank in enumerate(row)])
        for at, row in enumerate(working.cards)
    ]
    lines += [line(["----"] * working.columns), line([str(n) for n in working.column_points])]
    if working.cancelled:
        lines.append(_("Cards in brackets cancel."))
    lines += [f"{say(label)} {points:+}" for label, points in bonus_lines(working)]
    return "\n".join([*lines, _("Points: {points}", points=str(working.points))])
