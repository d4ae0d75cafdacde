"""What each row of a table probably is, from its own cells and its neighbours'."""

from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.labels import (
    YEAR,
    heads_a_summary,
    heads_players,
    heads_points,
    heads_rounds,
    heads_totals,
    is_error,
    is_game_label,
    is_structural,
    is_text,
    may_be_hand,
    round_labelled,
)
from scorekeeper.exchange.score_table.roles import RowRole
from scorekeeper.exchange.score_table.table import filled
from scorekeeper.exchange.tabular.cells import is_blank, number_in
from scorekeeper.exchange.tabular.dates import dates_in
from scorekeeper.exchange.tabular.grid import Row
from scorekeeper.exchange.tabular.words import CARRY, month_named, plain

_YEARS = range(1900, 2100)
_ROWS_LOOKED_AT = 5


def likely_rows(rows: list[Row]) -> dict[int, RowRole]:
    """Rows of words are titles, but for the one that best covers the numbers under it."""
    roles: dict[int, RowRole] = {}
    headings: Row | None = None
    worded: list[Row] = []
    for at, row in enumerate(rows):
        below = rows[at + 1] if at + 1 < len(rows) else Row(0, ())
        if not _has_scores(row, headings) or _heads_with_numbers(row, below, headings):
            roles[row.number] = RowRole.IGNORED
            worded.append(row)
            continue
        if worded and (found := _headings_among(worded, rows[at : at + _ROWS_LOOKED_AT], headings)):
            if headings is None:
                roles = dict.fromkeys((one.number for one in rows[:at]), RowRole.IGNORED)
            roles |= dict.fromkeys((one.number for one in found), RowRole.HEADINGS)
            headings = found[0]
        elif len(worded) == 1 and headings and _is_mistyped(worded[0], rows[at - 2], row):
            del roles[worded[0].number]
        worded = []
        label = next((text for text in row.cells if text and not dates_in(text)), "")
        if not may_be_hand(label) and (role := role_labelled(label)):
            roles[row.number] = role
    return roles


def role_labelled(label: str) -> RowRole | None:
    if heads_totals(label) or (heads_points(label) and not heads_rounds(label)):
        return RowRole.TOTAL
    if plain(label) in CARRY:
        return RowRole.CARRY
    is_summary = heads_a_summary(label) and plain(label) not in known.NAMES_TOO
    # “Total 2023” and “Moyenne de mars” sum up several games.
    words = plain(label).split()
    rest = [word for word in words if not (YEAR.fullmatch(word) or month_named(word))]
    if rest != words and (known.SUM | known.AVERAGE).intersection(rest):
        is_summary = heads_totals(" ".join(rest)) or heads_a_summary(" ".join(rest))
    return RowRole.IGNORED if is_summary else None


def _has_scores(row: Row, headings: Row | None) -> bool:
    texts = filled(row)
    if not any(map(may_be_hand, texts)):
        if headings and any(map(is_error, texts)):
            return True
        # “Hole 3, a, b” is a mistyped round, which must be refused and not passed over.
        is_round = round_labelled(texts[0]) is not None and len(texts) > 1
        return bool(headings) and is_round and not any(map(round_labelled, texts[1:]))
    if len(texts) <= 2 and number_in(texts[-1]) in _YEARS:
        return len(texts) == 2 and may_be_hand(texts[0])
    return not (len(texts) == 2 and is_structural(texts[0]) and not heads_rounds(texts[0]))


def _heads_with_numbers(row: Row, below: Row, headings: Row | None) -> bool:
    """As “Player, 1, 2, 3” and “Round, Zoé, 007” do."""
    if headings and row.cells == headings.cells:
        return True
    numbers = {at: number_in(text) for at, text in enumerate(row.cells) if may_be_hand(text)}
    words = [text for text in filled(row) if not may_be_hand(text)]
    if not headings and len(words) > len(numbers) and any(map(heads_rounds, words)):
        return True
    # Otherwise they must number the rounds, over a row that has a name and then points.
    run = list(numbers.values())
    counts_up = bool(run) and run == list(range(run[0] or 1, (run[0] or 1) + len(run)))
    if not (counts_up or not headings or any(map(heads_players, words))):
        return False
    names = [at for at, text in enumerate(below.cells) if is_text(text) and at not in numbers]
    if not numbers or not names or not any(may_be_hand(below.cell(at)) for at in numbers):
        return False
    corner = row.cell(names[0])
    if heads_players(corner) or (heads_rounds(corner) and (counts_up or corner == words[0])):
        return headings is None or counts_up or heads_players(corner)
    if not counts_up or names[0] > min(numbers) or role_labelled(below.cell(names[0])):
        return False
    if not corner or dates_in(corner) or is_game_label(corner):
        is_over_a_name = round_labelled(below.cell(names[0])) is None
        return is_over_a_name and not is_game_label(below.cell(names[0])) and run[0] in (1, 10)
    return not headings and run[0] == 1 and len(run) > 2 and round_labelled(corner) is None


def _headings_among(worded: list[Row], below: list[Row], earlier: Row | None) -> list[Row]:
    used = {at for row in below for at, text in enumerate(row.cells) if may_be_hand(text)}

    def cover(row: Row) -> int:
        return sum(not is_blank(row.cell(at)) or row.cell(at).isalpha() for at in used)

    possible = [
        row
        for row in worded
        if len(filled(row)) >= 2 and cover(row) >= max(min(2, len(used)), len(used) / 3, 1)
        if earlier is None or _may_follow(row, earlier)
    ]
    if not possible:
        return []
    if len(possible) > 1 and _are_subheadings(possible[-1]):
        upper = filled(possible[-2])
        if len(set(upper)) > 1:
            return possible[-2:]
    return [max(reversed(possible), key=cover)]


def _may_follow(row: Row, earlier: Row) -> bool:
    """Whether it may head another block, rather than say who dealt or be a row of slips."""
    texts = filled(row)
    if texts[0] not in earlier.cells and role_labelled(texts[0]) is RowRole.IGNORED:
        return plain(texts[0]) in known.DATE
    is_familiar = len(set(texts) & set(earlier.cells)) >= 2
    return is_familiar or sum(len(text) > 1 for text in texts) >= 2


def _are_subheadings(row: Row) -> bool:
    """As “Score, Total, Score, Total” under the names are."""
    measures = [text for text in filled(row) if heads_points(text) or heads_totals(text)]
    return len(set(measures)) < len(measures) >= len(filled(row)) / 3 and not any(
        is_text(text)
        and not (role_labelled(text) or is_structural(text) or filled(row).count(text) > 1)
        for text in filled(row)
    )


def _is_mistyped(row: Row, above: Row, below: Row) -> bool:
    """Whether it is a row of short slips, as wide as the scores that it stands among."""
    texts = [text for text in filled(row) if not is_blank(text)]
    is_among = above.number + 1 == row.number == below.number - 1
    return is_among and len(texts) == len(filled(below)) and all(len(text) < 3 for text in texts)
