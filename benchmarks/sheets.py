"""warm and uncached, beside WeasyPrint rendering a plain table; medians of 15 turns"""

import statistics
from collections.abc import Callable
from dataclasses import replace

from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

from benchmarks.measuring import played_game, seconds
from scorekeeper.golf.game import MAX_PLAYERS
from scorekeeper.golf.rules import MAX_ROUNDS
from scorekeeper.sheets.pdf.printer import pdf_of
from scorekeeper.sheets.sheet import blank_sheet, game_sheet

REPEATS = 15
TARGETS = {"totals, 6 × 9": 2, "cards, 6 × 9": 4}
"""At most so many times the plain table."""


def plain_table() -> str:
    """Eight players and nine rounds, with headings and nothing else."""
    head = "".join(f"<th>Player {seat}</th>" for seat in range(1, 9))
    rows = "".join(f"<tr><th>{number}</th>{'<td></td>' * 8}</tr>" for number in range(1, 10))
    style = "table{border-collapse:collapse;width:100%} th,td{border:1px solid;height:10mm}"
    return f"<style>{style}</style><h1>Golf</h1><table><tr><th>Round</th>{head}</tr>{rows}</table>"


def main() -> None:
    # The plain table keeps its fonts between runs, as the worker does, and is not even tagged.
    fonts = FontConfiguration()
    evening = game_sheet(played_game(4, 9), paper="a4", language="en")
    usual: dict[str, Callable[[], object]] = {
        "plain table, 8 × 9": lambda: HTML(string=plain_table()).write_pdf(font_config=fonts),
        "totals, 6 × 9": lambda: pdf_of(blank_sheet()),
        "cards, 6 × 9": lambda: pdf_of(blank_sheet(kind="cards")),
        "rules": lambda: pdf_of(blank_sheet(kind="rules")),
        "played game, 4 × 9": lambda: pdf_of(evening),
    }
    most = blank_sheet(players=MAX_PLAYERS, rounds=MAX_ROUNDS)
    largest: dict[str, Callable[[], object]] = {
        "totals, 24 × 99": lambda: pdf_of(most),
        "cards, 24 × 99": lambda: pdf_of(replace(most, kind="cards")),
    }
    print(f"{'first sheet, cold':24}{seconds(usual['totals, 6 × 9']) * 1000:7.0f} ms")
    # Taking turns spreads the machine's noise over all of them. The first turn warms up.
    turns = [{name: seconds(work) for name, work in usual.items()} for _ in range(REPEATS + 1)]
    medians = {name: statistics.median(turn[name] for turn in turns[1:]) for name in usual}
    for name, median in medians.items():
        ratio = median / medians["plain table, 8 × 9"]
        target = f" (target: at most {TARGETS[name]})" if name in TARGETS else ""
        print(f"{name:24}{median * 1000:7.0f} ms  {ratio:.2f} × the plain table{target}")
    for name, work in largest.items():
        print(f"{name:24}{seconds(work) * 1000:7.0f} ms, once")
