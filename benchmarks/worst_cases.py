"""the slowest rules, the files that are refused for their size, and the longest game's PDF"""

import random
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.measuring import command, played_game, report, seconds, serving, watching_memory
from scorekeeper.golf.game import MAX_PLAYERS, Game, Hand
from scorekeeper.golf.hand.cards import Cards, grid_of
from scorekeeper.golf.hand.scoring import _work_out
from scorekeeper.golf.messages import Refusal
from scorekeeper.golf.rules import CLASSIC, MAX_ROUNDS, Rules
from scorekeeper.golf.rules.plain_data import read_rules
from scorekeeper.storage.books import home_book
from scorekeeper.storage.games import refs
from scorekeeper.storage.imports import Batch, store_batch
from scorekeeper.storage.instance import open_instance
from tests.exchange.files import repeating
from tests.generated import SLOW_CARDS, SLOW_RULES

BOMBS: dict[str, Callable[[], bytes]] = {
    "one cell repeated": partial(repeating, 250, 9900),
    "100 MB of tiny games": lambda: b'{"format":1,"games":[' + b'"ab",' * 20_000_000 + b'"ab"]}',
}
HANDS, SLOWEST = 5000, 20


def slow_hand(rng: random.Random) -> Cards:
    cards = SLOW_CARDS.replace("/", "").split()
    return grid_of(tuple(rng.sample(cards, len(cards))), 5)


def slow_game() -> Game:
    rng, game = random.Random(0), played_game(MAX_PLAYERS, MAX_ROUNDS)
    hands = {spot: Hand(slow_hand(rng)) for spot in game.hands}
    return replace(game, rules=read_rules(SLOW_RULES | {"rounds": MAX_ROUNDS}), hands=hands)


def wild_rules(rng: random.Random) -> Rules:
    """Any settings with wild cards that are accepted."""
    while True:
        settings = {
            "rows": rng.randint(2, 4),
            "columns": rng.randint(2, 6),
            "values": {rank: rng.randint(-50, 50) for rank in CLASSIC.value_of},
            "wild": rng.sample(sorted(CLASSIC.value_of), rng.randint(1, 13)),
            "keeps_value": rng.sample(sorted(CLASSIC.value_of), rng.randint(0, 3)),
            "pairs": rng.random() < 0.7,
            "lines": ["columns", *rng.sample(["rows", "diagonals"], rng.randint(0, 2))],
            "square_bonus": rng.choice([0, -25]),
            "repeat_bonus": rng.choice([{}, {"2": -10}]),
        }
        with suppress(Refusal):
            return read_rules(settings)


def wild_hands() -> None:
    rng, slow = random.Random(0), read_rules(SLOW_RULES)
    scorings = [partial(_work_out, slow_hand(rng), slow) for _ in range(HANDS // 5)]
    while len(scorings) < HANDS:
        rules = wild_rules(rng)
        cards = tuple(rng.choices(list(rules.value_of), k=rules.rows * rules.columns))
        scorings.append(partial(_work_out, grid_of(cards, rules.columns), rules))
    suspects = sorted(scorings, key=seconds)[-SLOWEST:]
    worst = 1000 * max(min(seconds(one) for _ in range(5)) for one in suspects)
    report(f"the slowest of {HANDS:,} hands", f"{worst:.1f} ms", "under 10", worst < 10)


def bombs() -> None:
    for name, make in BOMBS.items():
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch) / "file"
            file.write_bytes(make())
            start = time.perf_counter()
            said, memory = command(Path(scratch) / "instance", "import", str(file))
            took = time.perf_counter() - start
        met = took < 5 and memory < 500
        report(f"importing {name}", f"{took:.1f} s, {memory:.0f} MB", "5 s and 500 MB", met)
        print(f"    {said.strip()}")


def longest_pdf() -> None:
    with serving() as server:
        database = open_instance(server.instance)
        store_batch(
            database, home_book(database), Batch("", [played_game(MAX_PLAYERS, MAX_ROUNDS)])
        )
        path = f"/g/{refs(database, 'true')[0].watch_key}/export.pdf"
        database.close()
        start = time.perf_counter()
        with watching_memory(server.process.pid) as seen:
            status = server.fetch("GET", path)[0]
        figure = f"status {status}, {time.perf_counter() - start:.1f} s, {max(seen):.0f} MB"
        report("the PDF of 24 players and 99 rounds, cold", figure)


def main() -> None:
    wild_hands()
    bombs()
    longest_pdf()
