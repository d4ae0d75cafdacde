"""writing and reading each format, for games of 4 players and 9 rounds with cards"""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.measuring import command, played_game, report
from scorekeeper.exchange.export import FORMATS, export
from scorekeeper.exchange.reading import read_file
from scorekeeper.golf.game import Game
from scorekeeper.storage.books import home_book
from scorekeeper.storage.imports import Batch, store_batch
from scorekeeper.storage.instance import open_instance

TURNS = 3
MOST_MEGABYTES = 300


def processor_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def written(kind: str, games: list[Game]) -> bytes:
    return b"".join(export(kind, games))


def compare(what: str, works: dict[str, Callable[[], object]], most: float) -> None:
    turns = [{kind: processor_seconds(work) for kind, work in works.items()} for _ in range(TURNS)]
    best = {kind: min(turn[kind] for turn in turns) for kind in works}
    report(f"{what} 1,000 games", ", ".join(f"{kind} {best[kind]:.2f} s" for kind in best))
    ratio = best["xlsx"] / best["csv"]
    report("  the workbook against the CSV", f"{ratio:.2f} times", f"at most {most}", ratio <= most)


def main() -> None:
    games = [played_game(4, 9, seed) for seed in range(10_000)]
    compare("writing", {kind: partial(written, kind, games[:1000]) for kind in FORMATS}, 8)
    files = {kind: written(kind, games[:1000]) for kind in FORMATS}
    compare("reading", {kind: partial(read_file, data) for kind, data in files.items()}, 1.5)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        database = open_instance(folder / "full")
        store_batch(database, home_book(database), Batch("", games))
        database.close()
        for kind in FORMATS:
            file = folder / f"games.{kind}"
            _, out = command(folder / "full", "export", "--format", kind, "-o", str(file))
            said, back = command(folder / kind, "import", str(file))
            if said != "10000 games added.\n":
                raise RuntimeError(said)
            report(
                f"10,000 games as {kind}, {file.stat().st_size / 1e6:.0f} MB",
                f"{out:.0f} MB to export, {back:.0f} MB to import",
                f"under {MOST_MEGABYTES}",
                max(out, back) < MOST_MEGABYTES,
            )
