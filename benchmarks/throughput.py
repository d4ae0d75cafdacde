"""requests a second from 8 clients, beside the bare app; medians of 5 turns of 1.5 seconds"""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.measuring import report, serving, start_game
from benchmarks.phone import Answer, Phone
from tests.serving import Server

CLIENTS, TURNS, SECONDS = 8, 5, 1.5
TARGETS = {
    "poll": ("read", 0.8),
    "save": ("write", 0.3),
    "scoreboard": ("read", 0.25),
}

Request = Callable[[], Awaitable[Answer]]


async def rate(requests: list[Request], status: int) -> float:
    async def client(request: Request) -> int:
        count = 0
        while time.perf_counter() - start < SECONDS:
            if (answer := await request()).status != status:
                raise RuntimeError(f"expected {status}, got {answer}")
            count += 1
        return count

    for request in requests:
        await request()
    start = time.perf_counter()
    counts = await asyncio.gather(*map(client, requests))
    return sum(counts) / (time.perf_counter() - start)


async def loads_of(server: Server, label: str) -> dict[str, tuple[list[Request], int]]:
    key, phones = start_game(server), [Phone(server.port) for _ in range(CLIENTS)]
    for phone in phones:
        await phone.ask("GET", f"/b/{server.book_key}")
        await phone.ask("GET", f"/g/{key}")
    hands = [f"/api/games/{key}/rounds/{1 + at}/hands/1" for at in range(CLIENTS)]
    return {
        f"poll{label}": ([partial(one.poll, f"/api/games/{key}") for one in phones], 304),
        f"save{label}": ([partial(a.save, b, 1) for a, b in zip(phones, hands, strict=True)], 200),
        f"scoreboard{label}": ([partial(one.ask, "GET", f"/g/{key}") for one in phones], 200),
    }


async def measure(bare_port: int, empty: Server, full: Server) -> dict[str, float]:
    bare = [Phone(bare_port) for _ in range(CLIENTS)]
    loads: dict[str, tuple[list[Request], int]] = {
        "read": ([partial(phone.ask, "GET", "/row") for phone in bare], 200),
        "write": ([partial(phone.save, "/row") for phone in bare], 200),
        **await loads_of(empty, ""),
        **await loads_of(full, ", full"),
    }
    # Taking turns spreads the machine's noise over all of them.
    turns = [{name: await rate(*loads[name]) for name in sorted(loads)} for _ in range(TURNS)]
    return {name: statistics.median(turn[name] for turn in turns) for name in loads}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, serving() as empty, serving(10_000) as full:
        command = [sys.executable, "-m", "benchmarks.bare", f"{scratch}/bare.sqlite3"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
            try:
                assert bare.stdout
                rates = asyncio.run(measure(int(bare.stdout.readline()), empty, full))
            finally:
                bare.kill()
    for name in ("read", "write"):
        report(f"bare one-row {name}", f"{rates[name]:.0f}")
    for name, (yardstick, target) in TARGETS.items():
        ratio, kept = rates[name] / rates[yardstick], rates[f"{name}, full"] / rates[name]
        figure = f"{rates[name]:.0f}, {ratio:.2f} of the bare {yardstick}"
        report(name, figure, f"at least {target}", ratio >= target)
        report("  with 10,000 games stored", f"{kept:.2f} of that", "at least 0.8", kept >= 0.8)
