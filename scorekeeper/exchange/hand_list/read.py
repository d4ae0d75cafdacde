"""Our CSV, or our workbook's hands, read back: the rows are gathered into games, and dated."""

import datetime
from dataclasses import replace

from scorekeeper.exchange.hand_list.games import GameRows
from scorekeeper.exchange.hand_list.listing import HandSheet
from scorekeeper.exchange.incoming import UNDATED, Progress, Reading
from scorekeeper.exchange.refusals import placed
from scorekeeper.exchange.tabular.dates import Readings, date_in_cell
from scorekeeper.exchange.tabular.grid import Row
from scorekeeper.golf.game import MAX_PLAYERS
from scorekeeper.golf.messages import Message, quoted
from scorekeeper.golf.rules import MAX_ROUNDS

_MAX_HANDS = MAX_PLAYERS * MAX_ROUNDS


def read_hand_rows(sheet: HandSheet, reading: Reading, progress: Progress) -> None:
    """Add the sheet's games to `reading`. Its rows may have been sorted in any order."""
    games: dict[str, list[Row]] = {}
    dates: dict[str, Row] = {}
    for row in sheet.rows():
        game_id, date = sheet.text(row, "game"), sheet.text(row, "date")
        if "game" in sheet.columns and not game_id:
            raise sheet.refusal(row, "game", Message("“{name}” is missing.", name="game"))
        key = game_id or date
        if key not in games:
            games[key] = []
            progress(len(reading.games) + len(games))
        games[key].append(row)
        if len(games[key]) > _MAX_HANDS:
            cause = Message("A game has {most} hands at most.", most=_MAX_HANDS)
            raise sheet.refusal(row, None, cause)
        dates.setdefault(date, row)
    days = _days(sheet, dates, reading.warnings)
    ids = {incoming.game.id for incoming in reading.games}
    for rows in games.values():
        incoming = GameRows(sheet, rows, reading.warnings).incoming()
        if incoming is None:
            continue
        if incoming.game.id in ids:
            cause = Message("An earlier game has the id “{id}” too.", id=incoming.game.id)
            raise sheet.refusal(rows[0], "game", cause)
        ids.add(incoming.game.id)
        day = _day_of(sheet, rows, days)
        game = replace(incoming.game, date=day or UNDATED)
        reading.games.append(replace(incoming, game=game, dated=day is not None))


def _day_of(
    sheet: HandSheet, rows: list[Row], days: dict[str, datetime.date]
) -> datetime.date | None:
    first = None
    for row in rows:
        day = days.get(sheet.text(row, "date"))
        first = first or day
        if day and day != first:
            cause = Message("This game has two dates, {one} and {other}.", one=first, other=day)
            raise sheet.refusal(row, "date", cause)
    return first


def _days(
    sheet: HandSheet, written: dict[str, Row], warnings: list[Message]
) -> dict[str, datetime.date]:
    """Each date as written, with its meaning. One such as 31/07/2026 settles the others."""
    readings = {
        text: date_in_cell(text) for text, row in written.items() if sheet.filled(row, "date")
    }
    for text, one in readings.items():
        if not one.possible:
            cause = Message(
                "“{value}” is not a date from 1900 on, such as 2026-07-31.", value=quoted(text)
            )
            raise sheet.refusal(written[text], "date", cause)
    certain = {text: min(one.possible) for text, one in readings.items() if len(one.possible) == 1}
    if len(certain) == len(readings):
        return certain
    orders = [days for order in Readings._fields if (days := _in_order(readings, order))]
    if len(orders) == 1:
        return orders[0]
    text = next(text for text in readings if text not in certain)
    row, (day_first, month_first) = written[text], readings[text]
    if orders and sheet.grid.day_first:
        taken = Message(
            "“{value}” is read as {date}, day first.", value=quoted(text), date=day_first
        )
        warnings.append(placed(sheet.place(row, "date"), taken))
        return orders[0]
    doubt = Message(
        "“{value}” could be {one} or {other}. Write dates as 2026-07-31.",
        value=quoted(text),
        one=day_first,
        other=month_first,
    )
    # People are asked for one missing date, which could not stand for several.
    if len(readings) - len(certain) > 1:
        raise sheet.refusal(row, "date", doubt)
    warnings.append(placed(sheet.place(row, "date"), doubt))
    return certain


def _in_order(readings: dict[str, Readings], order: str) -> dict[str, datetime.date] | None:
    days = {text: getattr(one, order) for text, one in readings.items()}
    return days if all(days.values()) else None
