"""Dates as people and spreadsheets write them. One such as 01/02/2026 has two readings."""

import datetime
import re
from contextlib import suppress
from typing import NamedTuple

from scorekeeper.exchange.tabular.cells import number_in
from scorekeeper.exchange.tabular.words import month_named, plain

_LONGEST = 200
_YEAR_FIRST = re.compile(r"(?<![0-9])([0-9]{4})([-/._ ]?)([0-9]{1,2})\2([0-9]{1,2})(?![0-9])")
_YEAR_LAST = re.compile(
    r"(?<![0-9/.-])([0-9]{1,2})([-/.])([0-9]{1,2})\2([0-9]{4}|[0-9]{2})(?![0-9])"
)
_DAY = r"(?P<day>[0-9]{1,2})(?: (?:er|st|nd|rd|th))?"
_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2}$)"
_NAMED_MONTH = (
    re.compile(rf"\b{_DAY}(?: of)? (?P<month>[a-z]+) {_YEAR}\b"),
    re.compile(rf"\b(?P<month>[a-z]+) {_DAY} {_YEAR}\b"),
)
_SERIAL_ZERO = datetime.date(1899, 12, 30)
_SERIALS = range(20_000, 80_000)
_YEARS = range(1900, 3000)


class Readings(NamedTuple):
    """What a written date means to those who put the day first, and to those who do not."""

    day_first: datetime.date | None
    month_first: datetime.date | None

    @property
    def possible(self) -> set[datetime.date]:
        return {date for date in self if date}


def date_in_cell(text: str) -> Readings:
    """A cell meant for a date may also hold the count of days that spreadsheets keep it as."""
    serial = number_in(text)
    if serial is not None and serial in _SERIALS:
        date = _SERIAL_ZERO + datetime.timedelta(serial)
        return Readings(date, date)
    found = dates_in(text)
    return found[0] if len(found) == 1 else Readings(None, None)


def dates_in(text: str) -> list[Readings]:
    text = text[:_LONGEST]
    found = []
    for first, separator, second, year in _YEAR_LAST.findall(text):
        day_first = _date(year, second, first)
        with_dots = separator == "." and day_first
        found.append(Readings(day_first, day_first if with_dots else _date(year, first, second)))
    certain = [
        _date(year, month, day)
        for year, separator, month, day in _YEAR_FIRST.findall(_YEAR_LAST.sub("", text))
        if separator or len(month + day) == 4
    ]
    certain += [
        _date(named["year"], month_named(named["month"]) or 0, named["day"])
        for pattern in _NAMED_MONTH
        for named in pattern.finditer(plain(text))
    ]
    found += [Readings(date, date) for date in certain]
    return [readings for readings in found if readings.possible]


def _date(year: str, month: str | int, day: str) -> datetime.date | None:
    with suppress(ValueError):
        full_year = datetime.datetime.strptime(year, "%y").year if len(year) == 2 else int(year)
        if full_year in _YEARS:
            return datetime.date(full_year, int(month), int(day))
    return None
