"""Following a reading to the games, under the classic rules. Nothing is guessed here."""

import datetime
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scorekeeper.exchange.incoming import UNDATED, compact
from scorekeeper.exchange.refusals import placed
from scorekeeper.exchange.score_table.checks import warnings_about
from scorekeeper.exchange.score_table.labels import is_written_hand, says_nothing
from scorekeeper.exchange.score_table.pads import Pad, pad_of, refusal
from scorekeeper.exchange.score_table.roles import Gaps, Numbers, Reading, Zeros
from scorekeeper.exchange.score_table.splitting import Games
from scorekeeper.exchange.score_table.table import Cell, Table
from scorekeeper.exchange.tabular.cells import number_in, number_or_text
from scorekeeper.exchange.tabular.dates import WrittenDate
from scorekeeper.exchange.tabular.guard import unguarded
from scorekeeper.golf.game import MIN_PLAYERS, SAT_OUT, Game, Hand, Player
from scorekeeper.golf.game.checks import MAX_CARRY, MAX_POINTS, MAX_TOTAL, checked
from scorekeeper.golf.game.tally import rounded_average, tally_of
from scorekeeper.golf.hand.cards import read_cards
from scorekeeper.golf.messages import Invalid, Message
from scorekeeper.golf.names import read_name
from scorekeeper.golf.numbers import whole_number
from scorekeeper.golf.rules import CLASSIC, MAX_ROUNDS


class Played(NamedTuple):
    game: Game
    """Without its id and its date, which depend on the rest of the file."""
    date: WrittenDate | str
    place: Message
    year_title: str
    named_winners: frozenset[str]
    """As a column headed “Winner” has them."""
    year: int | None = None
    """The one that its title gives it."""
    day: datetime.date | None = None


def games_in(
    table: Table, reading: Reading, games: Games, warnings: list[Message]
) -> Iterator[Played]:
    last_round, season = 0, Counter[str]()
    for entries in filter(None, games.entries):
        whole = pad_of(table, entries)
        if whole.problem:
            raise whole.problem
        if len(games.entries) > 1 and not reading.numbers.are_of_whole_games:
            whole, last_round = _renumbered(table, whole, last_round), max(whole.rounds, default=0)
        for pad, is_final in _pads(whole, reading):
            if reading.numbers is Numbers.SEASON:
                pad = _since(season, pad)
            names = [name for name in pad.players if not _is_absent(pad, name, reading)]
            if not names:
                continue
            first = pad.rounds[pad.played(names[0])[0]][names[0]]
            place = table.place(first.row, first.column)
            if pad.is_unused:
                warnings.append(
                    placed(place, Message("This game has only zeros, and is left out."))
                )
            elif len(names) < MIN_PLAYERS:
                cause = Message("This game shows fewer than two players, and is left out.")
                warnings.append(placed(place, cause))
            else:
                game = _game(table, pad, names, reading, is_final)
                warnings += warnings_about(table, pad, names, game)
                winners = frozenset(cell.text for cell in pad.winners.values())
                yield Played(compact(game), pad.first.date, place, pad.first.year_title, winners)


def _renumbered(table: Table, pad: Pad, last_round: int) -> Pad:
    """From 1, where the rounds are counted on from one game to the next."""
    first = min(pad.rounds, default=1)
    if first == 1:
        return pad
    if first == last_round:
        cell = next(iter(pad.rounds[first].values()))
        raise refusal(table, cell, Message("Round {round} comes twice.", round=first))
    return replace(
        pad,
        rounds={number - first + 1: cells for number, cells in pad.rounds.items()},
        totals={
            key: (cells, frozenset(number - first + 1 for number in before))
            for key, (cells, before) in pad.totals.items()
        },
    )


def _pads(pad: Pad, reading: Reading) -> Iterator[tuple[Pad, bool]]:
    """Each game of the pad, and whether it has only final totals."""
    if reading.numbers.are_of_whole_games:
        for number, cells in pad.rounds.items():
            winners = {1: pad.winners[number]} if number in pad.winners else {}
            yield Pad(pad.first, pad.names, {1: cells}, winners=winners), True
    elif pad.rounds:
        yield pad, False
    for cells, _ in () if pad.rounds else list(pad.totals.values())[-1:]:
        if any(number_or_text(cell.text) for cell in cells.values()):
            yield Pad(pad.first, pad.names, {1: cells}), True


def _since(season: Counter[str], pad: Pad) -> Pad:
    """What one game adds to the totals so far. A player whose total is unchanged was absent."""
    cells = dict(pad.rounds[1])
    for name, cell in cells.items():
        if (total := number_in(cell.text)) is not None:
            cells[name] = cell._replace(text=str(total - season[name] or ""))
            season[name] = total
    return replace(pad, rounds={1: cells})


def _is_absent(pad: Pad, name: str, reading: Reading) -> bool:
    return reading.zeros is Zeros.ABSENT and set(pad.numbers(name)) == {0}


def _game(table: Table, pad: Pad, names: list[str], reading: Reading, is_final: bool) -> Game:
    players, hands = [], {}
    for seat, name in enumerate(names, 1):
        player = _player(table, pad, name, seat)
        players.append(player)
        so_far = player.carry
        for number in pad.played(name):
            cell = pad.rounds[number][name]
            if not 1 <= number <= MAX_ROUNDS:
                cause = Message(
                    "Rounds go from 1 to {most}, so there is no round {round}.",
                    most=MAX_ROUNDS,
                    round=number,
                )
                raise refusal(table, cell, cause)
            try:
                if reading.numbers is Numbers.RUNNING and not is_final:
                    total = _points(cell, MAX_CARRY)
                    hands[number, seat], so_far = Hand(points=total - so_far), total
                else:
                    hands[number, seat] = _hand(cell, is_final)
            except Invalid as refused:
                cause = Message(
                    "{name}, round {round}: {cause}",
                    name=player.name,
                    round=number,
                    cause=refused.message,
                )
                raise refusal(table, cell, refused.message if is_final else cause) from refused
    rules = replace(CLASSIC, rounds=max(number for number, _ in hands))
    order = tuple(player.seat for player in players)
    game = Game("t", UNDATED, rules, tuple(players), order, hands, totals_only=is_final)
    try:
        return checked(_with_gaps_filled(game, reading))
    except Invalid as refused:
        raise refusal(table, pad.names[names[0]], refused.message) from refused


def _player(table: Table, pad: Pad, name: str, seat: int) -> Player:
    cell = pad.names[name]
    try:
        # A name may be wrapped in its cell.
        spelt = read_name(" ".join(unguarded(cell.text).splitlines()))
        cell = pad.carries.get(name, cell._replace(text=""))
        if says_nothing(cell.text):
            return Player(seat, spelt)
        carry = _points(cell, MAX_CARRY)
    except Invalid as refused:
        raise refusal(table, cell, refused.message) from refused
    return Player(seat, spelt, carry, pad.played(name)[0] if carry else 1)


def _hand(cell: Cell, is_final: bool) -> Hand:
    if not is_final and (is_written_hand(cell.text) or len(cell.text.split()) >= CLASSIC.size - 1):
        return Hand(cards=read_cards(cell.text, CLASSIC))
    return Hand(points=_points(cell, MAX_TOTAL if is_final else MAX_POINTS))


def _points(cell: Cell, most: int) -> int:
    return whole_number(number_or_text(cell.text), "points", -most, most, Message("The points"))


def _with_gaps_filled(game: Game, reading: Reading) -> Game:
    """A missing hand becomes a 0, or a late arrival, a round sat out or an early leaving."""
    rounds = {number for number, _ in game.hands}
    if reading.gaps is Gaps.UNFINISHED or len(game.hands) == len(rounds) * len(game.players):
        return game
    played = {
        player: sorted(number for number, seat in game.hands if seat == player.seat)
        for player in game.players
    }
    stayed = sum(numbers[-1] == game.rounds_begun for numbers in played.values())
    # Running totals already hold whatever the table gave for the rounds missed.
    averages = reading.gaps is Gaps.AWAY and reading.numbers is not Numbers.RUNNING
    players, hands = [], dict(game.hands)
    for player, numbers in played.items():
        first, last = player.first_round, game.rounds_begun
        if reading.gaps is not Gaps.ZERO:
            first, last = numbers[0], numbers[-1]
            has_left = last < game.rounds_begun and stayed >= MIN_PLAYERS
            player = replace(player, first_round=first, last_round=last if has_left else None)
        players.append(player)
        for number in rounds.intersection(range(first, last + 1)).difference(numbers):
            hands[number, player.seat] = SAT_OUT if averages else Hand(points=0)
    game = replace(game, players=tuple(players), hands=hands)
    for player in sorted(players, key=lambda one: one.first_round) if averages else ():
        if player.first_round > min(rounds) and not player.carry:
            game = _with_average_carry(game, player)
    return game


def _with_average_carry(game: Game, player: Player) -> Game:
    before = tally_of(game).rounds[player.first_round - 2]
    totals = [scored.total for scored in before.hands.values() if scored]
    late = replace(player, carry=rounded_average(totals or [0]))
    return replace(game, players=tuple(late if one is player else one for one in game.players))
