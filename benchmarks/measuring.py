"""What the benchmarks share: their games, their server, their clock and their report."""

import datetime
import random
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from scorekeeper.golf.game import Game, Hand
from scorekeeper.golf.game.moves import new_game
from scorekeeper.golf.hand.cards import Cards, grid_of, write_cards
from scorekeeper.golf.rules import CLASSIC
from scorekeeper.storage.books import home_book
from scorekeeper.storage.imports import Batch, store_batch
from scorekeeper.storage.instance import open_instance
from tests.serving import Server

NAMES = ("Zoé", "Marc", "Inès", "Jean-François")


def random_cards(rng: random.Random) -> Cards:
    return grid_of(tuple(rng.choices(list(CLASSIC.value_of), k=9)), 3)


def played_game(players: int, rounds: int, seed: int = 0) -> Game:
    rng = random.Random(seed)
    names = [f"Player {seat}" for seat in range(1, players + 1)]
    day = datetime.date(2000, 1, 1) + datetime.timedelta(seed)
    hands = {
        (number, seat): Hand(random_cards(rng))
        for number in range(1, rounds + 1)
        for seat in range(1, players + 1)
    }
    return replace(new_game(f"g{seed}", day, names, replace(CLASSIC, rounds=rounds)), hands=hands)


def start_game(server: Server, rounds: int = 9) -> str:
    """The play key of a game of four, with so many of its nine rounds entered."""
    rng = random.Random(0)
    hands = [[write_cards(random_cards(rng)) for _ in NAMES] for _ in range(rounds)]
    return server.new_game(NAMES, rounds=hands)


@contextmanager
def serving(stored_games: int = 0) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "instance"
        database = open_instance(folder)
        games = [played_game(4, 9, seed) for seed in range(stored_games)]
        store_batch(database, home_book(database), Batch("", games))
        database.close()
        limited = ("PDFS", "SHEET_PREVIEWS", "IMPORTS")
        no_limits = {f"SCOREKEEPER_{name}_PER_MINUTE": "100000" for name in limited}
        with Server(folder, **no_limits) as server:
            yield server


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def peak_megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


def report(what: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"  [{'met' if met else 'MISSED'}: {target}]" if target else ""
    print(f"  {what:48}{figure}{verdict}", flush=True)
