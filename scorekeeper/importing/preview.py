"""A plan in a player's words: one page of it, small enough to keep while the person decides."""

import datetime
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.questions import Question
from scorekeeper.exchange.refusals import placed
from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Message, Plural
from scorekeeper.importing.excerpt import Excerpt, excerpt_of
from scorekeeper.importing.plan import Action, Plan, Step, contests_brought, not_added
from scorekeeper.importing.statements import Statement, statements_of
from scorekeeper.storage import games
from scorekeeper.storage.database import Database

GAMES_ON_A_PAGE = 20
_MOST_QUESTIONS_NAMED = 10
_MOST_SETTINGS = 100
_MOST_TABLES = 12
_ABOUT_ONE_GAME = ("game", "changed")
_NAME_NO_PLACE = ("column", "name", "numbers")


class Asking(NamedTuple):
    question: Question
    excerpt: Excerpt | None
    """The table that it is about."""


class Result(NamedTuple):
    date: datetime.date | None
    length: Message
    headline: Message
    totals: list[tuple[str, int, bool]]
    """Best first: the name, the total, and whether they left."""


class ShownGame(NamedTuple):
    result: Result
    stored: Result | None
    """The scorebook's other version of it."""
    question: Question
    date_key: str | None
    """The answer that gives it a date, if it needs one."""


@dataclass(frozen=True)
class Preview:
    problem: Message | None
    asking: list[Asking]
    """The first open questions about the reading. An answer may change those after it."""
    statements: list[Statement]
    settings: list[Question]
    """What can be changed to get past the `problem`, besides the roles in `excerpts`."""
    excerpts: list[Excerpt]
    warnings: list[Message]
    merged_names: dict[str, str]
    not_added: list[Plural]
    contests: list[Message]
    games: list[ShownGame]
    page: int
    pages: int
    stored_count: int
    changed_count: int
    undated_count: int

    @property
    def is_settled(self) -> bool:
        return not (self.problem or self.asking)

    @property
    def offers_something(self) -> bool:
        return bool(self.games or self.merged_names or self.contests) and self.is_settled


def preview_of(database: Database, plan: Plan, page: int = 1) -> Preview:
    contents = plan.contents
    about_file = [
        one for one in contents.questions.asked.values() if one.kind not in _ABOUT_ONE_GAME
    ]
    waiting = [one for one in about_file if one.is_open][:_MOST_QUESTIONS_NAMED]
    settings = [one for one in about_file if one.is_answered or one.kind in ("table", "encoding")]
    tables = [one for one in contents.tables if one.is_read]
    troubled = [one for one in tables[_MOST_TABLES:] if one.problem or one.questions.open]
    listed = sorted((step for step in plan.steps if step.question), key=lambda one: not one.differs)
    pages = max(1, -(-len(listed) // GAMES_ON_A_PAGE))
    page = min(max(page, 1), pages)
    return Preview(
        problem=contents.problem.message if contents.problem else None,
        asking=[_asking(contents, question) for question in waiting],
        statements=[] if waiting or contents.problem else statements_of(contents),
        settings=settings[:_MOST_SETTINGS] if contents.problem else [],
        excerpts=list(map(excerpt_of, tables[:_MOST_TABLES] + troubled[:_MOST_TABLES])),
        warnings=contents.warnings,
        merged_names=plan.merged_names,
        not_added=not_added(plan),
        contests=contests_brought(plan),
        games=[
            shown_game(database, step)
            for step in listed[(page - 1) * GAMES_ON_A_PAGE : page * GAMES_ON_A_PAGE]
        ],
        page=page,
        pages=pages,
        stored_count=sum(step.action is not Action.SKIP for step in listed),
        changed_count=sum(step.differs for step in listed),
        undated_count=sum(step.needs_date for step in listed),
    )


def _asking(contents: Contents, question: Question) -> Asking:
    """Among several tables, a question says which one it is about."""
    for one in contents.tables:
        own = one.questions.asked.get(question.key)
        if one.key == question.key or (one.is_read and own and own.is_open):
            if question.doubt and len(contents.tables) > 1 and question.kind in _NAME_NO_PLACE:
                doubt = replace(question.doubt, text=placed(one.title, question.text))
                question = replace(question, doubt=doubt)
            return Asking(question, excerpt_of(one, question))
    return Asking(question, None)


def shown_game(database: Database, step: Step) -> ShownGame:
    assert step.question
    stored = games.read(database, step.twin.ref).game if step.twin and step.differs else None
    return ShownGame(
        result_of(step.incoming.game, step.incoming.dated),
        result_of(stored) if stored else None,
        step.question,
        step.date_key if step.needs_date else None,
    )


def result_of(game: Game, dated: bool = True) -> Result:
    tally = tally_of(game)
    winners = tuple(player.name for player in tally.winners)
    if len(winners) == 1:
        headline = Message("{name} wins!", name=winners[0])
    elif winners:
        headline = Message("{names} share the win!", names=winners)
    else:
        headline = Message("Unfinished game")
    rounds = Plural("{count} round", "{count} rounds", game.rounds_begun)
    return Result(
        game.date if dated else None,
        Message("totals only") if game.totals_only else rounds,
        headline,
        [(one.player.name, one.total, one.player.has_left) for one in tally.standings],
    )
