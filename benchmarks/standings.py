"""against the first page of history, with 1,000 and 10,000 games; the best of 15 turns"""

from benchmarks.measuring import report, seconds, serving
from tests.serving import Server

TURNS = 15
PAGES = {"standings": "/standings", "a player's page": "/standings/player?name=Player+1"}


def time_of(server: Server, path: str) -> float:
    def fetch() -> None:
        status = server.fetch("GET", path, headers={"Cookie": f"scorebook={server.book_key}"})[0]
        if status != 200:
            raise RuntimeError(f"{path} answered {status}")

    return seconds(fetch)


def main() -> None:
    with serving(1000) as small, serving(10_000) as large:
        first = [time_of(server, "/standings") for server in (small, large)]
        report(
            "the first standings, which summarise every game", "{:.1f} and {:.1f} s".format(*first)
        )
        for what, path in PAGES.items():
            asked = ((small, "/history"), (small, path), (large, path))
            turns = [[time_of(*one) for one in asked] for _ in range(TURNS)]
            history, few, many = (min(times) * 1000 for times in zip(*turns, strict=True))
            figure = f"{few:.0f} ms, {few / history:.1f} times history's {history:.0f} ms"
            report(f"{what}, 1,000 games", figure, "at most 5", few <= 5 * history)
            figure = f"{many:.0f} ms, {many / few:.1f} times that"
            report(f"{what}, 10,000 games", figure, "at most 10", many <= 10 * few)
