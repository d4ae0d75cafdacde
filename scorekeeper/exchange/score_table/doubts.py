"""The likeliest answers about a table as a whole, and when they are in doubt."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from scorekeeper.exchange.questions import Doubt
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.arithmetic import keep_rising
from scorekeeper.exchange.score_table.labels import heads_one_round, heads_rounds, words_of
from scorekeeper.exchange.score_table.pads import Pad
from scorekeeper.exchange.score_table.roles import ColumnRole, Gaps, Numbers, Reading, Split
from scorekeeper.exchange.score_table.splitting import NINE, Entry, Games, Seam
from scorekeeper.exchange.score_table.table import Table
from scorekeeper.exchange.tabular.cells import number_in
from scorekeeper.golf.messages import Message, quoted
from scorekeeper.golf.rules import MAX_ROUNDS

_HIGH_FOR_A_HAND = 40
_TOO_HIGH_FOR_A_HAND = 60
_LONG_GAME = 18
_MANY_GAPS = 3


def about_split(table: Table, games: Games) -> tuple[Split, Doubt | None]:
    def doubt(seam: Seam, *among: Split) -> tuple[Split, Doubt]:
        return doubt_at(games.seams[seam][0][1], *among)

    def doubt_at(entry: Entry, *among: Split) -> tuple[Split, Doubt]:
        place = table.place(entry.line.row.number)
        text = Message("{place}: a new game may start here. Where do games start?", place=place)
        return among[0], Doubt(text, among)

    played = [[one for one in game if one.line.has_scores] for game in games.entries]
    if gaps := games.seams.get(Seam.GAP):
        if len(played) > 1 and gaps[0][1].layout.rounds:
            return Split.BLOCKS, None
        # One stray empty row, with a single row of scores on one side, is no second game.
        above = sum(one.line.row.number < gaps[0][1].line.row.number for one in played[0])
        if len(gaps) > 1 or len(played) > 1 or 2 <= above <= len(played[0]) - 2:
            return doubt(Seam.GAP, Split.BLOCKS, Split.MARKS)
    if changes := games.seams.get(Seam.DATE):
        # The date changes, but the rounds go on: one game over two days, or a count of all rounds.
        if len(changes) < len(played) - 1:
            return Split.ROUNDS, None
        is_short = any(len({one.round for one in game}) == 1 for game in played)
        if _has_rounds(played[0][0]) and (is_short or any(_is_next_day(*one) for one in changes)):
            return doubt(Seam.DATE, Split.ROUNDS, Split.MARKS)
    # Among rows that list the players, a name that comes again starts a game. If the games then
    # have different players, a newcomer at the top of one may have been put in the game before.
    has_same_players = len({frozenset(one.name for one in game) for game in played}) == 1
    for before, entry in () if has_same_players else games.seams.get(Seam.REPEAT, ()):
        if entry.name and before.round is None and not entry.line.is_after_gap:
            return doubt(Seam.REPEAT, Split.MARKS, Split.NONE)
    for game in played:
        is_bare = all(one.round is None and not one.name for one in game)
        if is_bare and len(game) > _LONG_GAME and not len(game) % NINE:
            return doubt_at(game[NINE], Split.NINES, Split.MARKS)
    return Split.MARKS, None


def _has_rounds(entry: Entry) -> bool:
    """Whether the headings call its numbers rounds, which “#” does not."""
    headings = (entry.line.headings[at].cell.text for at in entry.layout[ColumnRole.ROUND])
    is_worded = entry.round is not None and any(
        number_in(entry.line.row.cell(at)) is None for at in entry.layout[ColumnRole.ROUND]
    )
    titles = [entry.line.headings[at].cell.text for at in entry.layout.rounds]
    are_across = any(not title or heads_one_round(title) for title in titles)
    return are_across or is_worded or any(map(heads_rounds, headings))


def _is_next_day(before: Entry, after: Entry) -> bool:
    if isinstance(before.date, str) or isinstance(after.date, str):
        return True
    return any(
        (late - early).days == 1 for late in after.date.possible for early in before.date.possible
    )


def about_numbers(pads: list[Pad]) -> tuple[Numbers, Doubt | None]:
    pads = [pad for pad in pads if pad.rounds]
    columns = [numbers for pad in pads for name in pad.names if (numbers := pad.numbers(name))]
    if not columns:
        return Numbers.POINTS, None
    first, lengths = pads[0].first, [len(pad.rounds) for pad in pads]
    scored = (*first.layout[ColumnRole.PLAYER], *first.layout[ColumnRole.POINTS])
    titles = [first.line.headings[at].cell.text for at in scored]
    says_total = sum(bool(known.TOTAL & words_of(title)) for title in titles) * 2 > len(titles)
    is_marked = any(pad.first.date or pad.first.game for pad in pads)
    checked = _by_totals(pads)
    if max(lengths) == 1:
        if _has_rounds(first) or (len(pads) == 1 and not first.name and not first.is_marked):
            return Numbers.POINTS, None
        if _rise_from_game_to_game(pads):
            return _unsure(Numbers.SEASON)
        is_sure = is_marked or (len(pads) == 1 and len(first.line.row.cells) == 2)
        return (Numbers.FINAL, None) if is_sure else _unsure(Numbers.FINAL)
    if checked is Numbers.RUNNING or (checked is None and keep_rising(columns)):
        has_both = len(first.layout[ColumnRole.TOTAL]) >= 2
        return (Numbers.POINTS, None) if has_both else _unsure(Numbers.RUNNING)
    # Columns headed 1, 2, 3 may be the weeks of a season. “Round 1” says what it is.
    across = [first.line.headings[at].cell.text for at in first.layout.rounds]
    if any(map(str.isdecimal, across)) and _typical(columns) > _TOO_HIGH_FOR_A_HAND:
        return _unsure(Numbers.FINAL)
    if _has_rounds(first):
        return _unsure(Numbers.POINTS) if says_total and checked is None else (Numbers.POINTS, None)
    may_be_games = says_total or _look_like_whole_games(pads, columns)
    return _unsure(Numbers.FINAL) if may_be_games else (Numbers.POINTS, None)


def _typical(columns: list[list[int]]) -> float:
    return median(number for numbers in columns for number in numbers)


def _rise_from_game_to_game(pads: list[Pad]) -> bool:
    """Whether everyone's number grows by about a game's worth each time."""
    names = {name for pad in pads for name in pad.names}
    columns = [[number for pad in pads for number in pad.numbers(name)] for name in names]
    steps = [[after - before for before, after in pairwise(numbers)] for numbers in columns]
    if not keep_rising(columns) or any(step < 0 for some in steps for step in some):
        return False
    return _typical(steps) * 4 >= _typical([numbers[:1] for numbers in columns])


def _look_like_whole_games(pads: list[Pad], columns: list[list[int]]) -> bool:
    """Whether rows that have no round's number may each be a game."""
    first, lengths = pads[0].first, [len(pad.rounds) for pad in pads]
    many_stand_alone = lengths.count(1) * 3 >= len(lengths)
    too_many_for_a_game = max(lengths) > (_LONG_GAME if len(pads) > 1 else MAX_ROUNDS)
    too_high = _typical(columns) > _HIGH_FOR_A_HAND
    have_winners = any(len({cell.text for cell in pad.winners.values()}) > 1 for pad in pads)
    players_come_and_go = any(
        len({len(pad.played(one)) for one in pad.players}) > 2 for pad in pads
    )
    by_year_or_week = any(
        isinstance(pad.first.date, str) and pad.first.date and pad.first.is_marked for pad in pads
    )
    names_without_games = bool(first.name) and not first.game
    return any(
        (
            many_stand_alone,
            too_many_for_a_game,
            too_high,
            have_winners,
            players_come_and_go,
            by_year_or_week,
            names_without_games,
        )
    )


def _unsure(likely: Numbers) -> tuple[Numbers, Doubt]:
    return likely, Doubt(Message("What are the numbers?"), list(dict.fromkeys((likely, *Numbers))))


def _by_totals(pads: list[Pad]) -> Numbers | None:
    """What the table's own totals show: that they add up the rounds, or repeat the last one."""
    for pad in pads:
        for cells, _ in list(pad.totals.values())[-1:]:
            columns = {name: numbers for name in cells if (numbers := pad.numbers(name))}
            written = [number_in(cells[name].text) for name in columns]
            if columns and written == [sum(numbers) for numbers in columns.values()]:
                return Numbers.POINTS
            if columns and written == [numbers[-1] for numbers in columns.values()]:
                return Numbers.RUNNING
    return None


class _Gap(NamedTuple):
    name: str
    round: int
    is_between_hands: bool
    is_marked: bool
    """Whether it has a dash or the like, rather than being left empty."""

    @property
    def shows_absence(self) -> bool:
        return self.is_marked and not self.is_between_hands


def _gaps_of(pad: Pad, name: str) -> Iterator[_Gap]:
    played = pad.played(name)
    has_carry = name in pad.carries and number_in(pad.carries[name].text)
    for number in sorted(pad.rounds.keys() - played):
        if has_carry and number < played[0]:
            continue
        if cell := pad.rounds[number].get(name):
            is_marked = cell.text not in ("", "?")
        else:
            # Where each hand has a row, the missing row is the dash, unless it is the very last.
            is_marked = number < max(pad.rounds) or number - played[-1] > 1
        yield _Gap(name, number, played[0] < number < played[-1], is_marked)


def about_gaps(table: Table, pad: Pad) -> tuple[Gaps, Doubt | None] | None:
    """An empty cell is a hand not yet written. Dashes at either end, or many gaps, may not be."""
    gaps = [gap for name in pad.players for gap in _gaps_of(pad, name)]
    if not gaps:
        return None
    are_many = sum(gap.is_between_hands for gap in gaps) >= _MANY_GAPS
    absences = [gap for gap in gaps if gap.shows_absence]
    if not absences and not are_many:
        return Gaps.UNFINISHED, None
    name, number, *_ = (absences or gaps)[0]
    cell = pad.rounds[number].get(name, pad.names[name])
    text = Message(
        "{place}: {name} has no hand in round {round}. What does that mean?",
        place=table.place(cell.row, cell.column),
        name=quoted(pad.names[name].text),
        round=number,
    )
    likely = Gaps.ZERO if are_many else Gaps.AWAY
    return likely, Doubt(text, list(dict.fromkeys((likely, *Gaps))))


def about_zeros(table: Table, pad: Pad, reading: Reading, game_count: int) -> Doubt | None:
    """A spreadsheet often shows 0 for someone who was not there, who would then win."""
    if reading.numbers is Numbers.SEASON:
        return None
    if reading.numbers is Numbers.FINAL:
        cells = [
            (name, cell)
            for cells in pad.rounds.values()
            for name, cell in cells.items()
            if number_in(cell.text) == 0
        ]
    else:
        fewest = 2 if game_count > 1 else 3
        cells = [
            (name, pad.rounds[pad.played(name)[0]][name])
            for name in pad.names
            if len(numbers := pad.numbers(name)) >= fewest and not any(numbers)
        ]
    if not cells:
        return None
    name, cell = cells[0]
    return Doubt(
        Message(
            "{place}: {name} has nothing but 0 in this game. What does that mean?",
            place=table.place(cell.row, cell.column),
            name=quoted(pad.names[name].text),
        )
    )
