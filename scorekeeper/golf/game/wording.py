"""A logged change, in a player's words."""

from scorekeeper.golf.game.changes import Change
from scorekeeper.golf.game.state import Game, Hand, Player
from scorekeeper.golf.messages import Message
from scorekeeper.golf.rules.settings import Rules
from scorekeeper.golf.rules.wording import (
    going_out_rules,
    matching_rules,
    rules_title,
    value_groups,
    winning_rules,
)


def hand_change(game: Game, number: int, seat: int, old: Hand | None, new: Hand | None) -> Message:
    gaps = {"name": _name(game, seat), "round": number}
    if old is None:
        return Message("{name}, round {round}: entered", **gaps)
    if new is None:
        return Message("{name}, round {round}: cleared", **gaps)
    return Message("{name}, round {round}: corrected", **gaps)


def table_changes(game: Game, change: Change) -> list[Message]:
    """Everything in `change` but its hands."""
    said = [_player_change(old, new) for old, new in change.players.values()]
    for detail, (old, new) in change.details.items():
        if detail == "date":
            said.append(Message("The date went from {old} to {new}.", old=old, new=new))
        elif detail == "rules":
            said.append(Message("The rules changed: {title}.", title=rules_title(new)))
            said += rules_differences(old, new)
        elif detail == "order" and not change.players:
            names = tuple(_name(game, seat) for seat in new)
            said.append(Message("The order of play is now {names}.", names=names))
        elif detail == "first_dealer":
            said.append(Message("{name} deals first.", name=_name(game, new or game.order[0])))
        elif detail == "last_round":
            said.append(
                Message("The game ends with round {round}.", round=new)
                if new
                else Message("The game ends as its rules say.")
            )
    return said


def rules_differences(old: Rules, new: Rules) -> list[Message]:
    """The sentences of the rules that came and went."""
    before, after = _sentences(old), _sentences(new)
    return [
        *(Message("Now: {rule}", rule=rule) for key, rule in after.items() if key not in before),
        *(
            Message("No longer: {rule}", rule=rule)
            for key, rule in before.items()
            if key not in after
        ),
    ]


def _sentences(rules: Rules) -> dict[str, Message]:
    values = [
        Message("{cards}: their number.", cards=group.label)
        if group.points is None
        else Message("{cards}: {points}.", cards=group.label, points=group.points)
        for group in value_groups(rules)
    ]
    sentences = [
        Message("{rows} rows of {columns} cards.", rows=rules.rows, columns=rules.columns),
        Message("Decks: {count}.", count=rules.decks),
        *values,
        *matching_rules(rules),
        *going_out_rules(rules),
        *winning_rules(rules),
    ]
    return {repr(sentence): sentence for sentence in sentences}


def _player_change(old: Player | None, new: Player | None) -> Message:
    if old and new and old.name != new.name:
        return Message("{old} is now called {new}.", old=old.name, new=new.name)
    if old and new and new.has_left:
        return Message("{name} left the game.", name=new.name)
    if old and new:
        return Message("{name} is back in the game.", name=new.name)
    if new:
        return Message(
            "{name} joined in round {round}, with a carry of {carry}.",
            name=new.name,
            round=new.first_round,
            carry=new.carry,
        )
    return Message("{name} is no longer in the game.", name=old and old.name)


def _name(game: Game, seat: int) -> object:
    if seat <= len(game.players):
        return game.player(seat).name
    return Message("Player {seat}", seat=seat)
