"""Setting a file's games against a scorebook: which are new, which it has, which differ."""

import datetime
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, count

from scorekeeper.exchange.reading import Incoming, Reading
from scorekeeper.golf.messages import Conflict, Message, Plural
from scorekeeper.storage import games, history
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.storage.games import GameRef
from scorekeeper.storage.imports import add_games
from scorekeeper.storage.merges import add_merges


@dataclass
class Plan:
    reading: Reading
    new: list[Incoming] = field(default_factory=list)
    different: list[Incoming] = field(default_factory=list)
    """Games whose id the scorebook has, with other contents."""
    binned: list[GameRef] = field(default_factory=list)
    already_there: int = 0

    @property
    def needs_date(self) -> bool:
        return not all(incoming.dated for incoming in self.new + self.different)


def plan_import(database: Database, book: Book | None, reading: Reading) -> Plan:
    plan = Plan(reading)
    for incoming in reading.games:
        if book is None or not history.find_in_book(database, book, incoming.game.id):
            plan.new.append(incoming)
        elif not (same := _stored_twin(database, book, incoming)):
            plan.different.append(incoming)
        elif history.is_in_bin(database, same):
            plan.binned.append(same)
        else:
            plan.already_there += 1
    return plan


def carry_out(
    database: Database,
    book: Book,
    plan: Plan,
    *,
    date: datetime.date,
    keep_copies: bool,
    progress: Callable[[int], None] = lambda _: None,
) -> list[Message]:
    """Store all of `plan` or nothing, and say what was done. `date` is for undated games."""
    if plan.different and not keep_copies:
        raise Conflict("conflict", differences(plan))
    arriving = [(one, one.game.id) for one in plan.new]
    arriving += [(one, _free_id(database, book, one)) for one in plan.different]
    added = [
        replace(one.game, id=game_id, date=one.game.date if one.dated else date)
        for one, game_id in arriving
    ]

    def finish() -> None:
        for ref in plan.binned:
            history.take_from_bin(database, ref)
        add_merges(database, book, plan.reading.merged_names)

    add_games(database, book, added, progress, finish)
    return [Plural("{count} game added.", "{count} games added.", len(added)), *not_added(plan)]


def differences(plan: Plan) -> Message:
    first = plan.different[0].game
    return Plural(
        "{count} game is already in the scorebook with other contents: {id}, played by {names}.",
        "{count} games are already in the scorebook with other contents, starting with {id}, "
        "played by {names}.",
        len(plan.different),
        id=first.id,
        names=tuple(player.name for player in first.players),
    )


def not_added(plan: Plan) -> list[Plural]:
    said = [
        Plural(
            "{count} game is already in the scorebook.",
            "{count} games are already in the scorebook.",
            plan.already_there,
        ),
        Plural(
            "{count} game comes back from the bin.",
            "{count} games come back from the bin.",
            len(plan.binned),
        ),
    ]
    return [message for message in said if message.count]


def _stored_twin(database: Database, book: Book, incoming: Incoming) -> GameRef | None:
    """The stored game with these contents, under its own id or as an earlier copy."""

    for game_id in chain([incoming.game.id], _copy_ids(incoming)):
        ref = history.find_in_book(database, book, game_id)
        if ref is None:
            break
        if incoming.is_same_as(replace(games.read(database, ref).game, id=incoming.game.id)):
            return ref
    return None


def _free_id(database: Database, book: Book, incoming: Incoming) -> str:
    return next(one for one in _copy_ids(incoming) if not history.find_in_book(database, book, one))


def _copy_ids(incoming: Incoming) -> Iterator[str]:
    """The ids that its copies take in turn, so that keeping the same copy twice adds nothing."""
    return (f"{incoming.game.id[:54]}-copy{number}" for number in count(1))
