"""Warnings about one game: hands that are missing, and written totals that differ."""

from collections.abc import Iterator

from scorekeeper.exchange.refusals import placed
from scorekeeper.exchange.score_table.labels import may_be_hand
from scorekeeper.exchange.score_table.pads import Pad
from scorekeeper.exchange.score_table.table import Cell, Table
from scorekeeper.exchange.tabular.cells import number_in
from scorekeeper.golf.game import Game, Player
from scorekeeper.golf.game.tally import Tally, tally_of
from scorekeeper.golf.messages import Message, Plural, quoted

_Found = Iterator[tuple[Cell, Message]]


def warnings_about(table: Table, pad: Pad, names: list[str], game: Game) -> list[Message]:
    """`names` are the pad's keys for the game's players."""
    found: list[tuple[Cell, Message]] = []
    tally = tally_of(game) if pad.totals else None
    for name, player in zip(names, game.players, strict=True):
        found += _missing_hands(pad, name, player, game)
        found += _wrong_totals(pad, name, player, tally) if tally else ()
    return [placed(table.place(cell.row, cell.column), cause) for cell, cause in found]


def _missing_hands(pad: Pad, name: str, player: Player, game: Game) -> _Found:
    rounds = range(player.first_round, (player.last_round or game.rounds_begun) + 1)
    if missing := tuple(number for number in rounds if (number, player.seat) not in game.hands):
        cause = Plural(
            "{name} has no hand in round {rounds}, so the game is unfinished.",
            "{name} has no hand in rounds {rounds}, so the game is unfinished.",
            len(missing),
            name=player.name,
            rounds=missing,
        )
        yield pad.rounds.get(missing[0], {}).get(name, pad.names[name]), cause


def _wrong_totals(pad: Pad, name: str, player: Player, tally: Tally) -> _Found:
    """A total may be of the whole game, of the rounds above it, or of those since the last one."""
    earlier = 0
    for cells, before in pad.totals.values():
        hands = (tally.scored(number, player.seat) for number in before or pad.rounds)
        counted = player.carry + sum(scored.score for scored in hands if scored)
        accepted = (counted, counted - earlier, tally.by_seat[player.seat].total)
        cell, earlier = cells.get(name), counted
        if cell and may_be_hand(cell.text) and number_in(cell.text) not in accepted:
            cause = Message(
                "The total for {name} is {written} in the file, but the rounds add up to "
                "{counted}, which is kept.",
                name=player.name,
                written=quoted(cell.text),
                counted=counted,
            )
            yield cell, cause
