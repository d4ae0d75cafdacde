"""What the pages of a scorebook share: their template's values, and how they show a refusal."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from flask import render_template

from scorekeeper.golf.history.kinds import name_of
from scorekeeper.golf.messages import Refusal
from scorekeeper.storage.books import Book
from scorekeeper.storage.looks import looks_in
from scorekeeper.storage.named_rules import named_rules
from scorekeeper.translations import percent
from scorekeeper.web.http.errors import status_of
from scorekeeper.web.pages.scorebook import choices
from scorekeeper.web.services import database


def render_page(
    template: str,
    book: Book | None,
    names: Sequence[str] = (),
    refusal: Refusal | None = None,
    **values: Any,
) -> tuple[str, int]:
    """`names` are the people whose emblems it shows. A refusal is told on the page itself."""
    page = render_template(
        f"scorebook/{template}.html",
        has_book=book is not None,
        looks=looks_in(database(), book.id, names) if book else {},
        kept=choices.kept(),
        season_links=choices.season_links(book),
        rules_name=partial(name_of, named=named_rules(database(), book.id) if book else {}),
        season_title=choices.season_title,
        percent=percent,
        refusal=refusal,
        **values,
    )
    return page, status_of(refusal) if refusal else 200
