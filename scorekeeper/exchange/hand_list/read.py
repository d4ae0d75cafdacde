"""Our CSV, or our workbook's hands, read back: the rows are gathered into games, and dated."""

import datetime
import marshal
from dataclasses import replace

from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.hand_list.games import GameRows
from scorekeeper.exchange.hand_list.listing import Listing
from scorekeeper.exchange.incoming import UNDATED, Progress, compact
from scorekeeper.exchange.tabular.dates import date_in_cell, settled
from scorekeeper.exchange.tabular.grid import Row
from scorekeeper.golf.game import MAX_PLAYERS
from scorekeeper.golf.messages import Message, quoted
from scorekeeper.golf.rules import MAX_ROUNDS

_MAX_HANDS = MAX_PLAYERS * MAX_ROUNDS


def read_hand_list(listing: Listing, contents: Contents, progress: Progress) -> None:
    """Add the listing's games to `contents`. Its rows may have been sorted in any order."""
    games: dict[tuple[str, str], list[bytes]] = {}
    dates: dict[str, Row] = {}
    for row in listing.rows():
        game, date = listing.text(row, "game"), listing.text(row, "date")
        if "game" in listing.columns and not game:
            raise listing.refusal(row, "game", Message("“{name}” is missing.", name="game"))
        # A plain number may start again from 1 on each day.
        key = game, "" if game[:1].isalpha() else date
        if key not in games:
            games[key] = []
            progress(len(contents.games))
        # All the rows are held at once, and packed they take half the memory.
        games[key].append(marshal.dumps(tuple(row)))
        if len(games[key]) > _MAX_HANDS:
            cause = Message("A game has {most} hands at most.", most=_MAX_HANDS)
            raise listing.refusal(row, None, cause)
        dates.setdefault(date, row)
    days = _days(listing, dates, contents)
    ids = {incoming.game.id for incoming in contents.games}
    for key in list(games):
        rows = [Row(*marshal.loads(packed)) for packed in games.pop(key)]
        warnings: list[Message] = []
        incoming = GameRows(listing, rows, warnings).incoming()
        contents.warn(warnings)
        if incoming is None:
            continue
        if incoming.has_own_id and incoming.game.id in ids:
            cause = Message("An earlier game has the id “{id}” too.", id=incoming.game.id)
            raise listing.refusal(rows[0], "game", cause)
        ids.add(incoming.game.id)
        day = _day_of(listing, rows, days)
        dated = compact(replace(incoming.game, date=day or UNDATED))
        contents.games.append(replace(incoming, game=dated, dated=day is not None))
        progress(len(contents.games))


def _day_of(
    listing: Listing, rows: list[Row], days: dict[str, datetime.date]
) -> datetime.date | None:
    first = None
    for row in rows:
        day = days.get(listing.text(row, "date"))
        first = first or day
        if day and day != first:
            cause = Message("This game has two dates, {one} and {other}.", one=first, other=day)
            raise listing.refusal(row, "date", cause)
    return first


def _days(listing: Listing, rows: dict[str, Row], contents: Contents) -> dict[str, datetime.date]:
    """The day that each text of the date column means. `rows` has the first row with each."""
    written = {}
    for text, row in rows.items():
        if date := date_in_cell(text):
            written[text] = date
        elif listing.filled(row, "date"):
            cause = Message(
                "“{value}” is not a date from 1900 on, such as 2026-07-31.", value=quoted(text)
            )
            raise listing.refusal(row, "date", cause)
    assuming = contents.warnings if listing.grid.day_first else None
    days = settled(written.values(), contents.questions, assuming)
    return {text: days[date] for text, date in written.items()}
