"""Which columns hold the points, in a table that has the players' names down a column."""

from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.arithmetic import is_sum
from scorekeeper.exchange.score_table.columns import LEFT_OUT, Column, Guess, unsure
from scorekeeper.exchange.score_table.labels import (
    heads_one_round,
    heads_players,
    heads_points,
    heads_rounds,
    heads_totals,
    player_headed,
    round_labelled,
)
from scorekeeper.exchange.score_table.roles import ColumnRole
from scorekeeper.exchange.tabular.words import CARRY, PLAYER, plain
from scorekeeper.golf.names import folded


def name_columns(columns: list[Column], labelling: dict[Column, Guess]) -> list[Column]:
    """None, if the names are across the top."""
    titles = {folded(column.title) for column in columns}
    free = [column for column in columns if column not in labelling]
    texts = [
        column
        for column in free
        if column.texts and not column.mostly(lambda text: folded(text) in titles)
        if column.has_text or (heads_players(column.title) and not column.is_bookkeeping)
    ]
    numeric = [one for one in free if one.has_hands and one not in texts]
    scored = {folded(player_headed(one.title)) for one in numeric if one.words & known.POINTS}
    paired = [one for one in texts if _is_a_seat(one) or folded(one.title) in scored]
    paired = paired or _winner_and_loser(texts, numeric)
    if len(paired) >= 2:
        return paired
    unknown = [one for one in numeric if one.title and not (one.is_bookkeeping or _is_score(one))]
    headed = [column for column in texts if heads_players(column.title)]
    if headed := [one for one in headed if one.has_text] or headed * any(map(_is_score, numeric)):
        return headed
    is_down = len(unknown) < 2 and any(not one.title or _is_score(one) for one in numeric)
    scoring = (ColumnRole.POINTS, ColumnRole.ONE_ROUND)
    is_down = is_down or any(guess.role in scoring for guess in labelling.values())
    # Under any headings: one column of scores is no game, unless another says whose they are.
    if not is_down and sum(not one.is_a_counter for one in unknown) < 2 and numeric:
        listing = [one for one in texts if _has_repeats(one) and not one.is_bookkeeping]
        return listing[:1]
    is_down = is_down or sum(heads_one_round(one.title) for one in numeric) > len(unknown)
    return [one for one in texts if not one.is_bookkeeping][:1] if is_down else []


def guess_down(columns: list[Column], decided: dict[Column, Guess]) -> dict[Column, Guess]:
    """A role for each of `columns`, given those that are `decided`, which include the names."""
    guesses = dict(decided)
    free = [one for one in columns if one not in guesses and (one.has_hands or _is_score(one))]
    names = [one for one, guess in decided.items() if guess.role is ColumnRole.NAME]
    if len(names) > 1 and not all(heads_players(one.title) for one in names):
        points = [one for one in free if one.words & known.POINTS and one.texts]
        if len(points) == len(names):
            guesses |= dict.fromkeys(points, Guess(ColumnRole.POINTS))
    else:
        rounds = [one for one in free if heads_one_round(one.title)]
        guesses |= dict.fromkeys(rounds, Guess(ColumnRole.ONE_ROUND))
    free = [column for column in free if column not in guesses]
    roles = {guess.role for guess in guesses.values()}
    if roles.isdisjoint((ColumnRole.ROUND, ColumnRole.ONE_ROUND)) and _has_repeats(names[0]):
        counters = [one for one in free if one.is_a_counter and not one.is_bookkeeping]
        for column in counters if len(counters) < len(free) else ():
            guesses[column] = unsure(column, ColumnRole.ROUND, ColumnRole.GAME)
            free.remove(column)
    if ColumnRole.ONE_ROUND not in roles and ColumnRole.POINTS not in roles:
        guesses |= _scores_among(free)
    has_rounds = any(guess.role is ColumnRole.ONE_ROUND for guess in guesses.values())
    rounds = [one for one, guess in guesses.items() if guess.role is ColumnRole.ONE_ROUND]
    for column in free:
        guesses.setdefault(column, _beside_the_scores(column, rounds))
    for column, guess in decided.items():
        if guess.role is ColumnRole.ROUND and (role := _if_no_round(column, has_rounds, names)):
            guesses[column] = Guess(role)
    return {column: guesses.get(column, LEFT_OUT) for column in columns}


def _has_repeats(column: Column) -> bool:
    """Whether it has several values, and one of them more than once."""
    return 1 < len(set(map(folded, column.texts.values()))) < len(column.texts)


def _winner_and_loser(texts: list[Column], numeric: list[Column]) -> list[Column]:
    """The two names of a row that goes “Winner, Points, Loser, Points”."""
    named = [one for one in texts if plain(one.title) in known.WINNER | known.LOSER]
    are_paired = [one.at for one in numeric] == [one.at + 1 for one in named]
    return named if are_paired and all(one.words & known.POINTS for one in numeric) else []


def _is_a_seat(column: Column) -> bool:
    """As “Player 1” and “Joueur B” are."""
    rest = column.words - PLAYER
    return column.has_text and rest != column.words and [len(word) for word in rest] == [1]


def _is_score(column: Column) -> bool:
    title = column.title
    return heads_points(title) or heads_totals(title) or heads_one_round(title)


def _scores_among(free: list[Column]) -> dict[Column, Guess]:
    filled = [column for column in free if column.texts]
    totals = [column for column in filled if heads_totals(column.title)]
    points = [one for one in filled if heads_points(one.title) and one not in totals]
    unknown = [one for one in filled if not (one.is_bookkeeping or one in points or one in totals)]
    # “Final score” says what it is. “Total” may only add up the unknown columns.
    if points or (totals and (not unknown or {"final"} < totals[0].words)):
        first, *others = points or totals
        differing = [one for one in others if one.numbers != first.numbers]
        return {first: unsure(first, ColumnRole.POINTS) if differing else Guess(ColumnRole.POINTS)}
    role = ColumnRole.POINTS if len(unknown) == 1 else ColumnRole.ONE_ROUND
    guesses = dict.fromkeys(unknown, Guess(role))
    if len(unknown) > 2 and not (last := unknown[-1]).title:
        rounds = [column.numbers for column in unknown[:-1]]
        adding_up = [is_sum({row: number}, rounds) for row, number in last.numbers.items()]
        if sum(adding_up) > max(1, len(adding_up) / 2):
            guesses[last] = Guess(ColumnRole.TOTAL)
    return guesses


def _beside_the_scores(column: Column, rounds: list[Column]) -> Guess:
    if plain(column.title) in CARRY:
        return Guess(ColumnRole.CARRY)
    if not rounds or not column.texts:
        return LEFT_OUT
    if _is_score(column) or is_sum(column.numbers, [one.numbers for one in rounds]):
        return Guess(ColumnRole.TOTAL)
    is_known = column.is_bookkeeping or plain(column.title) in known.ABOUT_THE_ROUNDS
    # Before round 1, it is bookkeeping. Before round 2, it may be a round that lost its heading.
    starts_at_one = any(round_labelled(one.title) in (None, 0, 1) for one in rounds)
    if is_known or column.words & known.TOTAL or (starts_at_one and column.at < rounds[0].at):
        return LEFT_OUT
    return unsure(column, ColumnRole.IGNORED, ColumnRole.ONE_ROUND)


def _if_no_round(column: Column, has_rounds: bool, names: list[Column]) -> ColumnRole | None:
    """The role of a column of counting numbers, where it cannot number the rounds."""
    repeats = len(set(column.texts.values())) < len(column.texts)
    is_sparse = len(column.texts) < len(names[0].texts)
    if heads_rounds(column.title):
        return ColumnRole.GAME if has_rounds else None
    if column.title and len(set(column.texts.values())) > 1 and (is_sparse or repeats):
        starts_again = column.series.count(1) > 1 and 2 in column.series[:2]
        return ColumnRole.IGNORED if starts_again else ColumnRole.GAME
    return None if not column.numbers and not has_rounds else ColumnRole.IGNORED
