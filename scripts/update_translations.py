"""Bring every catalog in scorekeeper/translations up to date with the code and the templates."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from scorekeeper.client.files import WORD_PARTS, modules_of
from scorekeeper.translations import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
_KEYWORDS = {"_": None, "Message": None, "message": None} | dict.fromkeys(
    ("ngettext", "Plural", "plural"), (1, 2)
)
_SOURCES = {
    "scorekeeper": ("**.py", "python"),
    "templates": ("**.html", "jinja2"),
    "static": ("js/**.js", "javascript"),
}
_OPTIONS = {"silent": "false", "jsx": False, "parse_template_string": True}


def source_messages() -> Catalog:
    """A script's message gets a comment, which says in which file of words phones receive it."""
    found, first = Catalog(), modules_of("js/main.js")
    in_scripts: dict[str | tuple[str, ...], str] = {}
    for folder, method in _SOURCES.items():
        options = {method[0]: _OPTIONS}
        for name, _, message, _, _ in extract_from_dir(ROOT / folder, [method], options, _KEYWORDS):
            found.add(message)
            if folder == "static" and in_scripts.get(message) != "first":
                in_scripts[message] = "first" if name in first else "more"
    for message, part in in_scripts.items():
        found.add(message, auto_comments=[WORD_PARTS[part]])
    return found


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
