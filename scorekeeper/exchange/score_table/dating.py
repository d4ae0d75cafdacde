"""The day of each game: from around its table, and with the help of the file's other dates."""

import datetime
import re
from contextlib import suppress
from itertools import groupby, pairwise

from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.questions import Questions
from scorekeeper.exchange.refusals import placed
from scorekeeper.exchange.score_table.apply import Played
from scorekeeper.exchange.score_table.labels import YEAR
from scorekeeper.exchange.score_table.propose import Proposal
from scorekeeper.exchange.score_table.roles import RowRole
from scorekeeper.exchange.score_table.splitting import date_among
from scorekeeper.exchange.score_table.table import filled
from scorekeeper.exchange.tabular.dates import WrittenDate, day_and_month_in, settled
from scorekeeper.golf.messages import Message, quoted

_TWO_YEARS = re.compile(r"(?<![\d/-])((?:19|20)\d\d) ?[-–/] ?(?:19|20)?(\d\d)(?![\d/-])")
_FIRST_MONTH_OF_A_SEASON = 8
_YEARS_OFFERED = 60
_UNKNOWN = "unknown"
_NEW_YEAR = {
    "yes": Message("The games go on over the new year"),
    "no": Message("They are all in the same year"),
}


def with_dates_around(proposal: Proposal, games: list[Played]) -> list[Played]:
    """A game that has no date above or beside it may have one below it, or in its tab's name."""
    table, reading = proposal.table, proposal.reading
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

    def dated(played: Played) -> Played:
        is_better = isinstance(played.date, str) and isinstance(of_tab, WrittenDate)
        date = of_tab if is_better else played.date or of_tab
        titles = (f"{table.tab or ''} {played.year_title}", played.year_title)
        year = next(filter(None, (_year_in(title, date) for title in titles)), None)
        return played._replace(date=date, year=year)

    return list(map(dated, games))


def _year_in(titles: str, date: WrittenDate | str) -> int | None:
    """Their only year or, for a season such as “2023-24”, the one that has the date's month."""
    season = _TWO_YEARS.search(titles)
    if season and (int(season[1]) + 1) % 100 == int(season[2]):
        day = day_and_month_in(date) if isinstance(date, str) else None
        return int(season[1]) + (day.month < _FIRST_MONTH_OF_A_SEASON) if day else None
    years = set(YEAR.findall(titles))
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
    for year, same_title in groupby(partial, lambda at: games[at].year):
        run = list(same_title)
        if run[0] == next(iter(partial)):
            year = _first_year(games[run[0]], questions)
        steps = [partial[at].month - partial[before].month for before, at in pairwise(run)]
        for at, months in zip(run, [0, *steps], strict=True):
            # A season that goes over the new year, listed in either order.
            if year and abs(months) > 8 and min(steps) < 0 and _goes_over_the_new_year(questions):
                year += 1 if months < 0 else -1
            with suppress(ValueError):
                days[at] = partial[at].replace(year=year) if year else None
    return days


def _goes_over_the_new_year(questions: Questions) -> bool:
    return questions.ask("new-year", Message("After December"), _NEW_YEAR, "yes") == "yes"


def _first_year(played: Played, questions: Questions) -> int | None:
    now = datetime.date.today().year
    years = [*range(now, now - _YEARS_OFFERED, -1), *filter(None, [played.year])]
    choices = {_UNKNOWN: Message("Not known")} | {
        str(year): Message("{year}", year=year) for year in years
    }
    label = Message("The year of “{date}”", date=quoted(played.date))
    answer = questions.ask("year", label, choices, str(played.year or _UNKNOWN))
    return None if answer == _UNKNOWN else int(answer)
