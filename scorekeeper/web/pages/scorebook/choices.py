"""The season and the ranking that an address asks for. They follow the reader between pages."""

import datetime
from collections.abc import Collection
from functools import partial
from typing import Any, NamedTuple

from flask import request

from scorekeeper import workers
from scorekeeper.golf.history.kinds import GameKind
from scorekeeper.golf.history.ranking import MEASURES, Ranking, ranking_of
from scorekeeper.golf.history.stats import Season
from scorekeeper.golf.messages import Invalid, Message, not_a_choice
from scorekeeper.golf.numbers import typed_number, whole_number
from scorekeeper.storage import history
from scorekeeper.storage.books import Book
from scorekeeper.storage.history import PlayedRules, Search, Term
from scorekeeper.storage.summaries import stored_season
from scorekeeper.web.http.parameters import LARGEST, date_range
from scorekeeper.web.services import database

_LONGEST_CHOICE = 20


class SeasonLink(NamedTuple):
    label: Message | str
    dates: dict[str, str | None]
    is_chosen: bool


def kept() -> dict[str, Any]:
    """The choices to repeat in every link and form."""
    asked = {name: request.args.get(name, "") for name in ("from", "to", "by", "min", "game")}
    return {name: text for name, text in asked.items() if 0 < len(text) <= _LONGEST_CHOICE}


def season_links(book: Book | None) -> list[SeasonLink]:
    """The last two years that have games, and all time."""
    years = history.latest_years(database(), book, 2) if book else []
    asked = {name: request.args.get(name) or None for name in ("from", "to")}
    seasons: list[tuple[Message | str, dict[str, str | None]]] = [
        (str(year), {"from": f"{year}-01-01", "to": f"{year}-12-31"}) for year in years
    ]
    seasons.append((Message("All time"), {"from": None, "to": None}))
    return [SeasonLink(label, dates, dates == asked) for label, dates in seasons]


def season_title() -> Message:
    first, last = date_range()
    if first and last:
        if (first, last) == (datetime.date(first.year, 1, 1), datetime.date(first.year, 12, 31)):
            return Message("The {year} season", year=first.year)
        return Message("From {first} to {last}", first=first, last=last)
    if first:
        return Message("Since {first}", first=first)
    return Message("Until {last}", last=last) if last else Message("All seasons")


def kinds_played(book: Book) -> dict[GameKind, list[PlayedRules]]:
    """In the chosen dates, the most played first."""
    kinds: dict[GameKind, list[PlayedRules]] = {}
    for played in history.rules_played(database(), book, Search(*date_range())):
        kinds.setdefault(GameKind.of(played.rules), []).append(played)
    return dict(sorted(kinds.items(), key=lambda kind: -sum(one.games for one in kind[1])))


def chosen_kind(kinds: Collection[GameKind]) -> GameKind | None:
    """`None` if there is no choice to make."""
    asked = [kind for kind in kinds if kind.key == request.args.get("game")]
    return [*asked, *kinds][0] if len(kinds) > 1 else None


def chosen_season(book: Book, rivals_of: str = "") -> Season:
    kinds = kinds_played(book)
    kind = chosen_kind(kinds)
    terms = (Term(rules=tuple(one.stored for one in kinds[kind])),) if kind else ()
    search = Search(*date_range(), terms)
    return workers.run(partial(stored_season, database(), book, search, rivals_of))


def chosen_ranking(book: Book) -> Ranking:
    by, minimum = request.args.get("by") or "wins", request.args.get("min")
    if by not in MEASURES:
        raise Invalid("invalid_choice", not_a_choice("by", by, MEASURES), "by")
    fewest = whole_number(typed_number(minimum), "min", 1, LARGEST) if minimum else None
    return ranking_of(chosen_season(book), by, fewest)
