"""Signs that what stands among the players, under a word that no list has, is not one of them."""

from itertools import groupby
from math import gcd
from statistics import fmean, median

from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.arithmetic import is_worked_out, spread
from scorekeeper.exchange.score_table.columns import Column
from scorekeeper.exchange.score_table.pads import Pad
from scorekeeper.exchange.score_table.table import Heading
from scorekeeper.exchange.tabular.words import PLAYER, plain
from scorekeeper.golf.game.checks import MAX_POINTS
from scorekeeper.golf.names import folded
from scorekeeper.golf.rules import MAX_ROUNDS

MOST_COMPARED = 60
NOT_IN_A_NAME = known.SUMMARY | known.BOOKKEEPING | known.ADJUSTING | known.GAME | {"id", "#"}
_ODD_WORDS = (NOT_IN_A_NAME | known.POINTS | known.TOTAL | PLAYER) - {"player", "joueur"}


def is_a_stranger(column: Column, others: list[Column]) -> bool:
    """Whether it differs from all the `others` in a way that a player would not."""
    return len(others) >= 2 and (
        _has_odd_heading(column, others)
        or (column.totalled == {False} and all(True in other.totalled for other in others))
        or _has_odd_numbers(column, lively(others))
        or is_worked_out(column.numbers, [other.numbers for other in others])
    )


def strangers_listed(pads: list[Pad]) -> list[Column]:
    """Where the names go down the side: those that may be no player's, each as its own column."""
    named: dict[str, Column] = {}
    for game, pad in enumerate(pads):
        for name in pad.players:
            column = named.setdefault(name, Column(Heading(name, pad.names[name])))
            column.texts |= {
                game * (MAX_ROUNDS + 1) + number: pad.rounds[number][name].text
                for number in pad.played(name)
            }
            column.totalled |= {
                name in cells and bool(cells[name].text) for cells, _ in pad.totals.values()
            }
    players, found = list(named.values()), []
    for column in reversed(players[:MOST_COMPARED]):
        others = [other for other in players if other is not column]
        is_a_word = plain(column.title) in known.ABOUT_THE_ROUNDS - {"max"} or (
            column.is_bookkeeping and not column.may_be_a_name
        )
        if is_a_word or is_a_stranger(column, others):
            found.append(column)
            players.remove(column)
    return found


def lively(columns: list[Column]) -> list[Column]:
    """Those whose numbers vary as scores do."""
    return [one for one in columns if len(set(one.series)) * 2 > min(len(one.series), 8)]


def is_passed_over(column: Column, others: list[Column], by: Column) -> bool:
    """Whether it never deals though all the others do, or has the best scores and never wins."""
    named = set(map(folded, by.texts.values()))
    are_named = [folded(other.title) in named for other in others]
    is_always_there = len(column.series) >= len(by.texts)
    if len(others) < 2 or folded(column.title) in named or not is_always_there:
        return False
    if by.words & known.DEALER:
        return all(are_named) and len(by.texts) > len(others)
    is_best = all(fmean(column.series) < fmean(one.series) for one in others if one.series)
    return plain(by.title) in known.WINNER and any(are_named) and is_best


def _has_odd_heading(column: Column, others: list[Column]) -> bool:
    """Whether it has a word or a sign that most other headings do not."""
    oddities = _oddities(column)
    theirs = [_oddities(other) for other in others] if oddities else []
    return any(sum(odd in other for other in theirs) * 2 < len(others) for odd in oddities)


def _oddities(column: Column) -> set[str]:
    return set(column.words & _ODD_WORDS - known.NAMES_TOO) | set(column.title) & set("_?%$€=")


def _has_odd_numbers(column: Column, others: list[Column]) -> bool:
    if len(others) < 2:
        return False
    if not column.series:
        return column.mostly(lambda text: "." in text or "," in text)
    theirs = [other.series for other in others]
    has_fractions = len(column.numbers) * 2 < len(column.texts) > 2
    # Nothing but zeros is somebody absent, which is a question of its own.
    return has_fractions or (
        any(column.series)
        and (_is_out_of_scale(column.series, theirs) or _is_too_regular(column.series, theirs))
    )


def _is_out_of_scale(series: list[int], theirs: list[list[int]]) -> bool:
    count, low, high = len(series), min(series), max(series)
    highest = max(map(max, theirs))
    # A count of something would win every game.
    is_tiny = low >= 0 and (
        (count >= 5 and high <= 4 and highest >= 15)
        or (count >= 3 and high <= 3 and min(map(max, theirs)) >= 9)
        or (count >= 3 and high * 3 < min(median(other) for other in theirs))
        or (count >= 2 and high * 4 < min(map(min, theirs)) > 12)
    )
    return is_tiny or low > MAX_POINTS >= highest or (count >= 3 and low > 2 * highest > 30)


def _is_too_regular(series: list[int], theirs: list[list[int]]) -> bool:
    """As a table's number, the minutes played and a stake are."""
    count = len(series)
    if count < 6:
        return count >= 3 and len(set(series)) == 1
    # The fewer the numbers, the closer together they may be by chance.
    spreads = (spread(other) for other in theirs if len(other) >= 6)
    is_narrow = spread(series) * (1.7 + 14 / count) < min(spreads, default=0)
    is_rounded = gcd(*series) >= 5 and all(gcd(*other) == 1 for other in theirs)
    stays = 0 not in series and len(list(groupby(series))) * 3 <= count
    return is_narrow or is_rounded or stays
