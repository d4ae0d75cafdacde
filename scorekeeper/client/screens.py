"""The addresses that the app draws by itself, as static/js/pages/screens.js declares them."""

import re

from scorekeeper.client.files import source_of


def addresses(table: str) -> list[str]:
    """The keys of `SCREENS` or `GAME_SCREENS`."""
    entries = source_of("js/pages/screens.js").split(f"const {table} = {{")[1].split("\n};")[0]
    return re.findall(r'^  "([^"]*)":', entries, re.MULTILINE)


def route(table: str) -> str:
    """A Flask route to each of the table's screens whose address is one word, as its `name`."""
    words = (one[1:] for one in addresses(table) if re.fullmatch(r"/[\w-]+", one))
    return f"/<any({', '.join(map(repr, words))}):name>"


def pattern() -> str:
    """A regular expression for every screen's whole path, from the "/" of the site's root."""
    plain, of_a_game = ("|".join(addresses(table)) for table in ("SCREENS", "GAME_SCREENS"))
    return rf"^({plain}|/[gp]/\w+({of_a_game}))$".replace("<number>", r"\d+")
