"""The day of each game: from around its table, and with the help of the file's other dates."""

import datetime
import re
from contextlib import suppress

from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.questions import Questions
from scorekeeper.exchange.refusals import placed
from scorekeeper.exchange.score_table.apply import Played
from scorekeeper.exchange.score_table.propose import Proposal
from scorekeeper.exchange.score_table.roles import RowRole
from scorekeeper.exchange.score_table.splitting import date_among
from scorekeeper.exchange.score_table.table import filled
from scorekeeper.exchange.tabular.dates import WrittenDate, day_and_month_in, settled
from scorekeeper.golf.messages import Message, quoted

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_TWO_YEARS = re.compile(r"(?<![\d/-])((?:19|20)\d\d) ?[-–/] ?(?:19|20)?(\d\d)(?![\d/-])")
_FIRST_MONTH_OF_A_SEASON = 8
_YEARS_OFFERED = 60
_UNKNOWN = "unknown"


def with_dates_around(proposal: Proposal, games: list[Played]) -> list[Played]:
    """A game that has no date above or beside it may have one below it, or in its tab's name."""
    table, reading, _ = proposal
    footer = []
    for row in reversed(table.rows):
        if reading.rows.get(row.number) is not RowRole.IGNORED:
            break
        footer.append(", ".join(filled(row)))
    below = date_among(tuple(footer))
    if below and games and not games[0].date:
        dates = [*(played.date for played in games[1:]), below]
        games = [played._replace(date=date) for played, date in zip(games, dates, strict=True)]
    of_tab = date_among((table.tab or "",))
    title = table.rows[0].cells if reading.rows.get(table.rows[0].number) is RowRole.IGNORED else ()
    titles = " ".join((table.tab or "", *table.titles, *title))

    def dated(played: Played) -> Played:
        is_better = isinstance(played.date, str) and isinstance(of_tab, WrittenDate)
        date = of_tab if is_better else played.date or of_tab
        return played._replace(date=date, year=_year_in(titles, date))

    return list(map(dated, games))


def _year_in(titles: str, date: WrittenDate | str) -> int | None:
    """Their only year or, for a season such as “2023-24”, the one that has the date's month."""
    season = _TWO_YEARS.search(titles)
    if season and (int(season[1]) + 1) % 100 == int(season[2]):
        day = day_and_month_in(date) if isinstance(date, str) else None
        return int(season[1]) + (day.month < _FIRST_MONTH_OF_A_SEASON) if day else None
    years = set(_YEAR.findall(titles))
    return int(*years) if len(years) == 1 else None


def days_of(games: list[Played], contents: Contents) -> list[datetime.date | None]:
    written = dict.fromkeys(one.date for one in games if isinstance(one.date, WrittenDate))
    whole = settled(written, contents.questions)
    days = [
        whole[one.date] if isinstance(one.date, WrittenDate) else with_year
        for one, with_year in zip(games, _with_years(games, contents.questions), strict=True)
    ]
    for played, day in zip(games, days, strict=True):
        if played.date and not day:
            cause = Message("“{value}” is not a whole date.", value=quoted(played.date))
            contents.warn([placed(played.place, cause)])
            break
    return days


def _with_years(games: list[Played], questions: Questions) -> list[datetime.date | None]:
    """For dates such as “3 août”. The year is that of the table's title, or else can be given."""
    partial = {
        at: day
        for at, played in enumerate(games)
        if isinstance(played.date, str) and (day := day_and_month_in(played.date))
    }
    days: list[datetime.date | None] = [None] * len(games)
    year = before = None
    for at, day in partial.items():
        if before is None:
            year = _first_year(games[at], questions)
        elif games[at].year != games[before].year:
            year = games[at].year
        elif year and abs(months := day.month - partial[before].month) > 8:
            # A season that goes over the new year, in either order.
            year += 1 if months < 0 else -1
        before = at
        with suppress(ValueError):
            days[at] = day.replace(year=year) if year else None
    return days


def _first_year(played: Played, questions: Questions) -> int | None:
    now = datetime.date.today().year
    years = [*range(now, now - _YEARS_OFFERED, -1), *filter(None, [played.year])]
    choices = {_UNKNOWN: Message("Not known")} | {
        str(year): Message("{year}", year=year) for year in years
    }
    label = Message("The year of “{date}”", date=quoted(played.date))
    answer = questions.ask("year", label, choices, str(played.year or _UNKNOWN))
    return None if answer == _UNKNOWN else int(answer)
