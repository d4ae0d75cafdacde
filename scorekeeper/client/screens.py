"""The addresses that the app draws by itself, as static/js/pages/screens.js declares them."""

import re

from scorekeeper.client.files import source_of


def addresses(table: str) -> list[str]:
    """The keys of `SCREENS`, `GAME_SCREENS` or `CONTEST_SCREENS`."""
    entries = source_of("js/pages/screens.js").split(f"const {table} = {{")[1].split("\n};")[0]
    return re.findall(r'^  "([^"]*)":', entries, re.MULTILINE)


def route(table: str) -> str:
    """A Flask route to each of the table's screens whose address is one word, as its `name`."""
    words = (one[1:] for one in addresses(table) if re.fullmatch(r"/[\w-]+", one))
    return f"/<any({', '.join(map(repr, words))}):name>"


def pattern() -> str:
    """A regular expression for every screen's whole path, from the "/" of the site's root."""
    tables = ("SCREENS", "GAME_SCREENS", "CONTEST_SCREENS")
    plain, of_a_game, of_a_contest = ("|".join(addresses(table)) for table in tables)
    whole = rf"^({plain}|/[gp]/\w+({of_a_game})|/c/\w+({of_a_contest}))$"
    return whole.replace("<number>", r"\d+")
