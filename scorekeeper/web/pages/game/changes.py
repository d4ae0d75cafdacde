"""What changed in a game, and undoing it."""

import datetime
from dataclasses import dataclass

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import Game, Hand
from scorekeeper.golf.game.changes import is_standing
from scorekeeper.golf.game.wording import hand_change, table_changes
from scorekeeper.golf.hand.scoring import score
from scorekeeper.golf.messages import Message
from scorekeeper.golf.numbers import typed_number, whole_number
from scorekeeper.golf.rules import Rules
from scorekeeper.storage import games, log
from scorekeeper.storage.log import Logged
from scorekeeper.translations import day_and_month
from scorekeeper.web.access import game_blueprint, visit
from scorekeeper.web.http.language import time_zone
from scorekeeper.web.http.parameters import LARGEST
from scorekeeper.web.notices import notify
from scorekeeper.web.services import database

blueprint = game_blueprint("changes")


@dataclass(frozen=True)
class Entry:
    logged: Logged
    when: str
    said: list[Message]
    hands: list[tuple[Message, list[tuple[Hand, int]]]]
    """Each hand that changed: what happened, and its versions with their points at the time."""
    can_undo: bool


@blueprint.get("/changes")
def page() -> str:
    with database().reading():
        game = visit().reread().game
        newest_first = log.changes_of(database(), visit().ref.id)
    undone = {logged.undoes for logged in newest_first}
    entries, rules = [], game.rules
    for logged in newest_first:
        can_undo = visit().can_play and logged.id not in undone and is_standing(game, logged.change)
        said = table_changes(game, logged.change)
        entries.append(Entry(logged, _when(logged), said, _hands(game, logged, rules), can_undo))
        rules = logged.change.details.get("rules", (rules,))[0]
    return render_template("game/changes.html", entries=entries)


@blueprint.post("/changes/<change_id>/undo")
def undo(change_id: str) -> ResponseReturnValue:
    chosen = whole_number(typed_number(change_id), "change", 1, LARGEST)
    # A change is undone once, however many times the button is tapped.
    games.undo_change(database(), visit().ref, chosen, request_id=f"undo:{chosen}")
    notify(Message("Undone."))
    return redirect(url_for("game.page", scores=""), 303)


def _when(logged: Logged) -> str:
    moment = datetime.datetime.fromtimestamp(logged.at, time_zone())
    return f"{day_and_month(moment)}, {moment:%H:%M:%S}"


def _hands(
    game: Game, logged: Logged, rules: Rules
) -> list[tuple[Message, list[tuple[Hand, int]]]]:
    def points(hand: Hand) -> int:
        return score(hand.cards, rules).points if hand.cards else hand.points or 0

    return [
        (hand_change(game, *spot, *pair), [(hand, points(hand)) for hand in pair if hand])
        for spot, pair in sorted(logged.change.hands.items())
    ]
