"""Hands that teach, drawn from whatever deck and grid the rules have."""

from itertools import cycle

from scorekeeper.golf.hand.cards import Cards, grid_of
from scorekeeper.golf.rules import JOKER, Rules

_PLAIN = ("A", "2", "3", "K", "5", "9", "4", "8", "6", "Q", "0", "1", "11", "12", "J", "10")


def example_hand(rules: Rules, placed: dict[int, str]) -> Cards:
    """A hand with the `placed` cards in their cells, and cards that match nothing elsewhere."""
    placed = {cell: rank for cell, rank in placed.items() if rank in rules.value_of}
    spare = [rank for rank in _PLAIN if rank in rules.value_of and rank not in placed.values()]
    filler = cycle(spare or rules.value_of)
    ranks = tuple(placed.get(cell) or next(filler) for cell in range(rules.size))
    return grid_of(ranks, rules.columns)


def worked_hand(rules: Rules) -> Cards:
    """A column of sevens, and a joker in the last corner."""
    column = dict.fromkeys(range(0, rules.size, rules.columns), "7")
    return example_hand(rules, column | {rules.size - 1: JOKER})
