"""The likeliest answers about a table as a whole, and when they are in doubt."""

from statistics import median

from scorekeeper.exchange.questions import Doubt
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.arithmetic import keep_rising
from scorekeeper.exchange.score_table.labels import heads_one_round, heads_rounds, words_of
from scorekeeper.exchange.score_table.pads import Pad
from scorekeeper.exchange.score_table.roles import ColumnRole, Gaps, Numbers, Reading, Split
from scorekeeper.exchange.score_table.splitting import Entry, Games, Seam, is_next_day
from scorekeeper.exchange.score_table.table import Table
from scorekeeper.exchange.tabular.cells import number_in
from scorekeeper.golf.messages import Message, quoted
from scorekeeper.golf.rules import MAX_ROUNDS

_HIGH_FOR_A_HAND = 40
_MANY_GAPS = 3
_STARTS = Message("Yes, it is another game")
_GOES_ON = Message("No, the same game goes on")


def about_split(table: Table, games: Games) -> tuple[Split, Doubt | None]:
    played = [[one for one in game if one.line.has_scores] for game in games.entries]
    if gaps := games.seams.get(Seam.GAP):
        after = gaps[0][1]
        if len(played) > 1 and after.layout.rounds:
            return Split.BLOCKS, None
        # One stray empty row, with a single row of scores on one side, is no second game.
        above = sum(one.line.row.number < after.line.row.number for one in played[0])
        if len(gaps) > 1 or len(played) > 1 or 2 <= above <= len(played[0]) - 2:
            place = table.place(after.line.row.number)
            text = Message("{place}: does a new game start here?", place=place)
            among = {"marks": _GOES_ON, "blocks": _STARTS}
            likely = Split.MARKS if after.date or after.game else Split.BLOCKS
            return likely, Doubt(text, among, after.line.row.number)
    if changes := games.seams.get(Seam.DATE):
        # The date changes, but the rounds go on: one game over two days, or a count of all rounds.
        if len(changes) < len(played) - 1 or any(after.game for _, after in changes):
            return Split.ROUNDS, None
        is_short = any(len({one.round for one in game}) == 1 for game in played)
        if _has_rounds(played[0][0]) and (is_short or any(is_next_day(*one) for one in changes)):
            return Split.ROUNDS, about_new_date(table, changes[0][1])
    return Split.MARKS, None


def about_new_date(table: Table, entry: Entry) -> Doubt:
    text = Message(
        "{place}: the date changes to “{date}”. Does a new game start here?",
        place=table.place(entry.line.row.number),
        date=quoted(entry.date if isinstance(entry.date, str) else entry.date.text),
    )
    return Doubt(text, {"marks": _STARTS, "rounds": _GOES_ON}, entry.line.row.number)


def _has_rounds(entry: Entry) -> bool:
    """Whether the headings call its numbers rounds, which “#” does not."""
    headings = (entry.line.headings[at].cell.text for at in entry.layout[ColumnRole.ROUND])
    is_worded = entry.round is not None and any(
        number_in(entry.line.row.cell(at)) is None for at in entry.layout[ColumnRole.ROUND]
    )
    titles = [entry.line.headings[at].cell.text for at in entry.layout.rounds]
    are_across = any(not title or heads_one_round(title) for title in titles)
    return are_across or is_worded or any(map(heads_rounds, headings))


def about_numbers(pads: list[Pad]) -> tuple[Numbers, Doubt | None]:
    pads = [pad for pad in pads if not pad.is_unused]
    columns = [numbers for pad in pads for name in pad.names if (numbers := pad.numbers(name))]
    if not columns:
        return Numbers.POINTS, None
    first = pads[0].first
    scored = (*first.layout[ColumnRole.PLAYER], *first.layout[ColumnRole.POINTS])
    titles = [first.line.headings[at].cell.text for at in scored]
    says_total = sum(bool(known.TOTAL & words_of(title)) for title in titles) * 2 > len(titles)
    if all(len(pad.rounds) == 1 for pad in pads):
        if _has_rounds(first) or (len(pads) == 1 and not first.name and not first.is_labelled):
            return Numbers.POINTS, None
        is_a_list = len(pads) == 1 and len(first.line.row.cells) == 2
        is_sure = is_a_list or any(pad.first.date or pad.first.game for pad in pads)
        return (Numbers.FINAL, None) if is_sure else _unsure(Numbers.FINAL)
    checked = _by_totals(pads)
    if checked is Numbers.RUNNING or (checked is None and keep_rising(columns)):
        has_both = len(first.layout[ColumnRole.TOTAL]) >= 2
        return (Numbers.POINTS, None) if has_both else _unsure(Numbers.RUNNING)
    if _has_rounds(first):
        return _unsure(Numbers.POINTS) if says_total and checked is None else (Numbers.POINTS, None)
    may_be_games = says_total or _look_like_whole_games(pads, columns)
    return _unsure(Numbers.FINAL) if may_be_games else (Numbers.POINTS, None)


def _look_like_whole_games(pads: list[Pad], columns: list[list[int]]) -> bool:
    """Whether rows that have no round's number may each be a game."""
    first, lengths = pads[0].first, [len(pad.rounds) for pad in pads]
    numbers = [number for column in columns for number in column]
    are_two_a_day = len(pads) > 1 and max(lengths) == 2 and first.is_labelled and not first.game
    return (
        lengths.count(1) * 3 >= len(lengths)
        or max(lengths) > MAX_ROUNDS
        or (max(numbers) if are_two_a_day else median(numbers)) > _HIGH_FOR_A_HAND
        or any(len({cell.text for cell in pad.winners.values()}) > 1 for pad in pads)
        or bool(first.name and not first.game)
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


def about_gaps(table: Table, pad: Pad) -> tuple[Gaps, Doubt | None] | None:
    """An empty cell is a hand not yet written. Dashes at either end, or many gaps, may not be."""
    between, at_an_end, absences = [], [], []
    for name in pad.players:
        played = pad.played(name)
        has_carry = name in pad.carries and number_in(pad.carries[name].text)
        for number in sorted(pad.rounds.keys() - played):
            if played[0] < number < played[-1]:
                between.append((name, number))
            elif number > played[-1] or not has_carry:
                at_an_end.append((name, number))
                # Where each hand has a row, a missing row is the dash, unless it is the very last.
                is_last = number == max(pad.rounds) == played[-1] + 1
                cell = pad.rounds[number].get(name)
                if cell.text not in ("", "?") if cell else not is_last:
                    absences.append((name, number))
    if not absences and len(between) < _MANY_GAPS:
        return (Gaps.UNFINISHED, None) if between or at_an_end else None
    name, number = (absences or between)[0]
    cell = pad.rounds[number].get(name, pad.names[name])
    text = Message(
        "{place}: {name} has no hand in round {round}. What does that mean?",
        place=table.place(cell.row, cell.column),
        name=quoted(pad.names[name].text),
        round=number,
    )
    likely = Gaps.ZERO if len(between) >= _MANY_GAPS else Gaps.AWAY
    return likely, Doubt(text, list(dict.fromkeys((likely, *Gaps))), cell.row)


def about_zeros(table: Table, pad: Pad, reading: Reading, game_count: int) -> Doubt | None:
    """A spreadsheet often shows 0 for someone who was not there, who would then win."""
    if reading.numbers is Numbers.SEASON or pad.is_unused:
        return None
    fewest = 2 if game_count > 1 else 3
    for name in pad.players:
        numbers, cells = pad.numbers(name), (pad.rounds[one][name] for one in pad.played(name))
        cell = next((cell for cell in cells if number_in(cell.text) == 0), None)
        has_only_zeros = len(numbers) >= fewest and not any(numbers)
        if cell and (has_only_zeros or reading.numbers is Numbers.FINAL):
            text = Message(
                "{place}: {name} has nothing but 0 in this game. What does that mean?",
                place=table.place(cell.row, cell.column),
                name=quoted(pad.names[name].text),
            )
            return Doubt(text, row=cell.row)
    return None
