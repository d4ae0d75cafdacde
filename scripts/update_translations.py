"""Bring every catalog in scorekeeper/translations up to date with the code and the templates."""

import re
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from scorekeeper.client.files import ON_THE_PHONE, source_of, static_files
from scorekeeper.translations import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
_KEYWORDS = {"_": None, "Message": None, "ngettext": (1, 2), "Plural": (1, 2)}
_SOURCES = {"scorekeeper": ("**.py", "python"), "templates": ("**.html", "jinja2")}
# Babel's reader of JavaScript misses a message that fills the gap of another.
_IN_A_SCRIPT = re.compile(
    r'\b(?:_|message)\(\s*"([^"]+)"|\b(?:ngettext|plural)\(\s*"([^"]+)",\s*"([^"]+)"'
)


def source_messages() -> Catalog:
    """A script's message gets a comment, by which phones receive it."""
    found = Catalog()
    for folder, method in _SOURCES.items():
        options = {method[0]: {"silent": "false"}}
        for _, _, message, _, _ in extract_from_dir(ROOT / folder, [method], options, _KEYWORDS):
            found.add(message)
    for message in _messages_in(name for name in static_files() if name.endswith(".js")):
        found.add(message, auto_comments=[ON_THE_PHONE])
    return found


def _messages_in(scripts: Iterable[str]) -> set[str | tuple[str, ...]]:
    texts = map(source_of, scripts)
    return {
        single or (one, many) for text in texts for single, one, many in _IN_A_SCRIPT.findall(text)
    }


def catalog_path(language: str) -> Path:
    return ROOT / "scorekeeper" / "translations" / f"{language}.po"


def main() -> None:
    for language in LANGUAGES.keys() - {"en"}:
        path = catalog_path(language)
        catalog = Catalog(language, project="Scorekeeper", header_comment="", fuzzy=False)
        if path.exists():
            with path.open("rb") as source:
                catalog = read_po(source)
        catalog.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as target:
            write_po(target, catalog, width=100, sort_output=True, ignore_obsolete=True)


if __name__ == "__main__":
    main()
