"""Following a reading to tell which lines make up each game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count, groupby, pairwise
from typing import NamedTuple

from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.labels import (
    YEAR,
    is_game_label,
    may_be_hand,
    round_labelled,
    says_nothing,
    unmarked,
)
from scorekeeper.exchange.score_table.roles import ColumnRole, Reading, RowRole, Split
from scorekeeper.exchange.score_table.table import Headings, Line
from scorekeeper.exchange.tabular.dates import WrittenDate, date_in_cell, dates_in, day_and_month_in
from scorekeeper.exchange.tabular.words import plain
from scorekeeper.golf.names import folded

NINE = 9
_DITTO = {'"', "''", "”", "»", "〃", "idem", "ditto"}
_YEAR_MONTH_DAY = ({"year", "annee", "an"}, {"month", "mois"}, {"day", "jour"})


class Layout(dict[ColumnRole, list[int]]):
    """Where the columns of each role are, under one row of headings."""

    def __init__(self, headings: Headings, reading: Reading) -> None:
        super().__init__({role: [] for role in ColumnRole})
        for at, heading in enumerate(headings):
            self[reading.columns.get(heading.key, ColumnRole.IGNORED)].append(at)
        labels = {at: round_labelled(headings[at].cell.text) for at in self[ColumnRole.ONE_ROUND]}
        unlabelled = (number for number in count(1) if number not in labels.values())
        self.rounds = {at: next(unlabelled) if one is None else one for at, one in labels.items()}
        """The number of the round in each column that holds one."""


class Entry(NamedTuple):
    """A line, with what it says or takes from the lines above about where it belongs."""

    line: Line
    layout: Layout
    date: WrittenDate | str
    game: tuple[str, ...]
    round: int | None
    name: str
    is_labelled: bool
    """Whether its date or game is written on the line itself."""
    year_title: str
    """The nearest title above it that has a year."""

    @property
    def spots(self) -> set[tuple[int, str]]:
        """The rounds that it fills, with the player's name if it has one player."""
        rounds = self.layout.rounds.values() if self.round is None else (self.round,)
        return {(number, self.name) for number in rounds}


class Seam(Enum):
    """A place where a game may or may not end."""

    GAP = auto()
    DATE = auto()
    REPEAT = auto()


@dataclass
class Games:
    entries: list[list[Entry]] = field(default_factory=list)
    seams: dict[Seam, list[tuple[Entry, Entry]]] = field(default_factory=dict)
    """The lines before and after each."""


def split_games(lines: list[Line], reading: Reading) -> Games:
    entries = _regrouped(list(_entries(lines, reading)), reading)
    # Where each row has its date, a date written again does not start another game.
    is_sparse = not any(
        before.is_labelled and entry.is_labelled and _labels(before) == _labels(entry)
        for before, entry in pairwise(entry for entry in entries if entry.line.has_scores)
    )
    games = Games([[]])
    seen: set[tuple[int, str]] = set()
    before: Entry | None = None
    waiting: list[Entry] = []
    for entry in entries:
        if not entry.line.has_scores:
            is_next = before and (
                entry.layout is not before.layout or entry.line.role is RowRole.CARRY
            )
            (waiting if is_next else games.entries[-1]).append(entry)
            continue
        spots = entry.spots
        if before:
            passed = [one.line for one in (*waiting, entry)]
            sign = _boundary(games.entries[-1], before, entry, passed, is_sparse)
            if sign is not True and not seen.isdisjoint(spots):
                sign = Seam.REPEAT if sign is not Seam.DATE else True
            if isinstance(sign, Seam):
                games.seams.setdefault(sign, []).append((before, entry))
            is_tenth = reading.split is Split.NINES and _rows_in(games.entries[-1]) == NINE
            if is_tenth or _starts_game(sign, entry, reading.split):
                games.entries.append(_early_arrivals(games.entries[-1], entry, sign))
                seen = {spot for one in games.entries[-1] for spot in one.spots}
        games.entries[-1] += [*waiting, entry]
        seen |= spots
        before, waiting = entry, []
    games.entries[-1] += waiting
    return games


def _rows_in(game: list[Entry]) -> int:
    return sum(entry.line.has_scores for entry in game)


def _labels(entry: Entry) -> object:
    return entry.date, entry.game, entry.year_title


def is_next_day(before: Entry, after: Entry) -> bool:
    """Whether a game may have gone on past midnight. “Saturday” and “Sunday” cannot tell."""
    early, late = (
        {day_and_month_in(one.date)} if isinstance(one.date, str) else one.date.possible
        for one in (before, after)
    )
    return any(not (one and other) or abs(other - one).days == 1 for one in early for other in late)


def _boundary(
    game: list[Entry], before: Entry, entry: Entry, passed: list[Line], is_sparse: bool
) -> bool | Seam:
    """Whether `entry` starts a game, or the kind of seam if that cannot be told.

    `passed` are the lines since `before`, its own included.
    """
    is_new_block = entry.layout is not before.layout
    if entry.round is None:
        goes_on = is_new_block and min(entry.layout.rounds.values(), default=1) > 1
    else:
        # Round 1 follows round 1 in a list of hands, and round 2 in a table written backwards.
        goes_on = entry.round != 1 or before.round in (1, 2)
    if entry.game != before.game:
        return True
    if entry.date != before.date:
        return not goes_on or (not (entry.game and is_next_day(before, entry)) and Seam.DATE)
    if goes_on and not (is_new_block and entry.round == 1):
        return False
    if is_sparse and entry.is_labelled and entry.round is None:
        return True
    if entry.game and entry.is_labelled:
        return False
    is_after_total = game[-1].line.role is RowRole.TOTAL
    # Each player's row may have a row of running totals under it.
    if is_after_total and entry.layout.rounds and len(game) == 2 * _rows_in(game):
        is_after_total = False
    is_after_gap = any(line.is_after_gap or line.titles for line in passed)
    if is_new_block or (is_after_total and is_after_gap):
        return True
    return entry.round is None and (is_after_total or is_after_gap) and Seam.GAP


def _starts_game(sign: bool | Seam, entry: Entry, split: Split) -> bool:
    if entry.line.role is RowRole.NEW_GAME or split is Split.NONE:
        return entry.line.role is RowRole.NEW_GAME
    if sign is Seam.GAP:
        return split is Split.BLOCKS
    return bool(sign) and not (sign is Seam.DATE and split is Split.ROUNDS)


def _early_arrivals(game: list[Entry], entry: Entry, sign: bool | Seam) -> list[Entry]:
    """Take from `game` the newcomers listed in the next game's first round before any repeat."""
    moved: list[Entry] = []
    if sign is Seam.REPEAT and entry.round == 1 and any((one.round or 0) > 1 for one in game):
        while entry.name and game[-1].round == 1:
            moved.insert(0, game.pop())
    return moved


def _entries(lines: list[Line], reading: Reading) -> Iterator[Entry]:
    date: WrittenDate | str = ""
    title, year_title, number = "", "", None
    in_round: set[str] = set()
    for _, block in groupby(lines, lambda line: id(line.headings)):
        layout = None
        labels: dict[int, str] = {}
        for line in block:
            layout = layout or Layout(line.headings, reading)
            dates, games = layout[ColumnRole.DATE], layout[ColumnRole.GAME]
            written = {
                at: text
                for at in (*dates, *games)
                if not says_nothing(text := line.row.cell(at)) and text not in _DITTO
                if line.has_scores
            }
            labels |= written
            title = next(filter(_names_a_game, line.titles), title)
            for one in filter(_gives_a_year, line.titles):
                year_title = year_title if year_title and _is_another_day(one) else one
            if not written.keys().isdisjoint(dates):
                date = _date_in(line, {at: labels.get(at, "") for at in dates})
            elif line.titles and (not dates or date == ""):
                date = date_among(line.titles) or (date if _keeps_date(line) else "")
            name = " ".join(folded(unmarked(line.row.cell(at))) for at in layout[ColumnRole.NAME])
            label = next((line.row.cell(at) for at in layout[ColumnRole.ROUND]), "")
            # Where each hand has a row, the round may be written on its first only. A name that
            # comes again under it shows that the rounds are no longer being numbered.
            comes_again = name in in_round and line.has_scores
            if not name or comes_again or (label and round_labelled(label) != number):
                number, in_round = round_labelled(label), set()
            in_round.add(name)
            game = tuple(filter(None, (title, *(labels.get(at) for at in games))))
            yield Entry(line, layout, date, game, number, name, bool(written), year_title)


def _gives_a_year(title: str) -> bool:
    """A row such as “Total 2023, 186, 208” is about the games above it."""
    return bool(YEAR.search(title)) and sum(map(may_be_hand, title.split(", "))) < 2


def _is_another_day(title: str) -> bool:
    return not known.NOT_THE_DAY.isdisjoint(plain(title).split())


def _names_a_game(title: str) -> bool:
    return is_game_label(" ".join(plain(title).split()[:2]))


def _keeps_date(line: Line) -> bool:
    """“Game 2” is on the day of the game above it. “Christmas” may not be."""
    starts_block = line.is_after_gap or line.row.number - line.headings[0].cell.row <= 1
    return not starts_block or all(map(_names_a_game, line.titles))


def date_among(titles: tuple[str, ...]) -> WrittenDate | str:
    """From the nearest title that has one date, unless its words make it another day's.

    Failing that, the nearest title that has a day and a month.
    """
    usable = [one for one in titles[::-1] if not _is_another_day(one)]
    for title in usable:
        if len(found := dates_in(title)) == 1:
            return found[0]
    return next((one for one in usable if day_and_month_in(one) and not dates_in(one)), "")


def _date_in(line: Line, texts: dict[int, str]) -> WrittenDate | str:
    """The date, or else the text, which still tells one game from the next."""
    if len(texts) == 1:
        (text,) = texts.values()
        return date_in_cell(text) or text
    titled = {plain(line.headings[at].cell.text): text for at, text in texts.items()}
    year, month, day = (
        next((titled[word] for word in words if word in titled), "") for words in _YEAR_MONTH_DAY
    )
    whole = date_in_cell(f"{year}-{month}-{day}") or date_in_cell(f"{day} {month} {year}")
    return whole or next(filter(None, map(date_in_cell, texts.values())), " ".join(texts.values()))


def _regrouped(entries: list[Entry], reading: Reading) -> list[Entry]:
    """Rows that were sorted by player or by round, gathered again by their date and game."""
    are_labelled = all(entry.is_labelled and entry.layout is entries[0].layout for entry in entries)
    if reading.split is Split.NONE or not entries or not are_labelled:
        return entries
    runs = ({entry.name for entry in run} for _, run in groupby(entries, _labels))
    is_scattered = entries[0].name and any(len(names) == 1 for names in runs)
    if entries[0].round is None and not is_scattered:
        return entries
    gathered: dict[object, list[Entry]] = {}
    for entry in entries:
        gathered.setdefault(_labels(entry), []).append(entry)
    return [entry for game in gathered.values() for entry in game]
