"""Scores and logged changes, in a player's words."""

from scorekeeper.golf.game.changes import Change
from scorekeeper.golf.game.state import Game, Hand, Player
from scorekeeper.golf.game.tally import Scored
from scorekeeper.golf.hand.scoring import Working
from scorekeeper.golf.messages import Card, Message
from scorekeeper.golf.rules.wording import new_sentences, rules_title

_BONUSES = {"square": Message("Square of four"), "repeat": Message("Equal columns")}


def bonus_lines(working: Working) -> list[tuple[Message, int]]:
    """What is added to the columns' points to make the hand's points."""
    return [(_BONUSES[bonus.kind], bonus.points) for bonus in working.bonuses]


def extra_lines(scored: Scored) -> list[tuple[Message, int]]:
    """What is added to the columns' points, or to typed points, to make the hand's score."""
    going_out = Message("Went out, not lowest")
    lines = [
        *(bonus_lines(scored.working) if scored.working else []),
        (Message("Went out, not lowest: doubled"), scored.doubling),
        (Message("Went out, lowest") if scored.going_out < 0 else going_out, scored.going_out),
        (Message("Lowest hand"), scored.lowest_bonus),
        (Message("Adjustment"), scored.hand.adjustment),
    ]
    return [(label, points) for label, points in lines if points]


def stand_in_notes(working: Working) -> list[Message]:
    """What each wild card stood for."""
    cards = [card for row in working.cards for card in row]
    return [
        Message("{wild} stands for {card}", wild=Card(cards[cell]), card=Card(card))
        for cell, card in working.stand_ins
    ]


def hand_change(game: Game, number: int, seat: int, old: Hand | None, new: Hand | None) -> Message:
    gaps = {"name": _name(game, seat), "round": number}
    if new and new.sat_out:
        return Message("{name}, round {round}: sat out", **gaps)
    if old is None:
        return Message("{name}, round {round}: entered", **gaps)
    if new is None:
        return Message("{name}, round {round}: cleared", **gaps)
    return Message("{name}, round {round}: corrected", **gaps)


def table_changes(game: Game, change: Change) -> list[Message]:
    """Everything in `change` but its hands."""
    if change.is_reseating:
        return [_reseating(change)]
    said = [_player_change(old, new) for old, new in change.players.values() if new]
    for detail, (old, new) in change.details.items():
        if detail == "date":
            said.append(Message("The date went from {old} to {new}.", old=old, new=new))
        elif detail == "rules":
            said.append(Message("The rules changed: {title}.", title=rules_title(new)))
            said += new_sentences(old, new)
        elif detail == "note":
            said.append(Message("Note: {note}", note=new) if new else Message("The note is gone."))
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


def _reseating(change: Change) -> Message:
    old, new = change.players[min(change.players)]
    if old and any(after is None for _, after in change.players.values()):
        return Message("{name} is no longer in the game.", name=old.name)
    return Message("{name} is back in the game.", name=new and new.name)


def _player_change(old: Player | None, new: Player) -> Message:
    if old is None:
        return Message(
            "{name} joined in round {round}, with a carry of {carry}.",
            name=new.name,
            round=new.first_round,
            carry=new.carry,
        )
    if old.name != new.name:
        return Message("{old} is now called {new}.", old=old.name, new=new.name)
    if old.carry != new.carry:
        return Message("{name} has a carry of {carry}.", name=new.name, carry=new.carry)
    if new.has_left:
        return Message("{name} left the game.", name=new.name)
    return Message("{name} is back in the game.", name=new.name)


def _name(game: Game, seat: int) -> object:
    if seat <= len(game.players):
        return game.player(seat).name
    return Message("Player {seat}", seat=seat)
