"""A plan in a player's words: one page of it, small enough to keep while the person decides."""

import datetime
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.exchange.questions import Question
from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Message, Plural
from scorekeeper.importing.plan import Action, Plan, Step, not_added
from scorekeeper.storage import games
from scorekeeper.storage.database import Database

if TYPE_CHECKING:
    from scorekeeper.exchange.score_table.excerpt import Excerpt

GAMES_ON_A_PAGE = 20
_MOST_QUESTIONS = 100
_ABOUT_ONE_GAME = ("game:", "changed:")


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
    doubts: list[Question]
    """Those answered, then the first that is not: its answer may change the others."""
    settings: list[Question]
    """The choices about the whole file that nobody has to make."""
    excerpts: list["Excerpt"]
    warnings: list[Message]
    merged_names: dict[str, str]
    not_added: list[Plural]
    games: list[ShownGame]
    page: int
    pages: int
    stored_count: int
    changed_count: int
    undated_count: int

    @property
    def is_unsure(self) -> bool:
        """Whether the games are only a guess."""
        return any(question.is_open for question in self.doubts)

    @property
    def offers_something(self) -> bool:
        return bool(self.games or self.merged_names) and not self.problem


def preview_of(database: Database, plan: Plan, page: int = 1) -> Preview:
    contents = plan.contents
    about_file = [
        one for key, one in contents.questions.asked.items() if not key.startswith(_ABOUT_ONE_GAME)
    ]
    answered = [one for one in about_file if one.doubt and one.is_answered]
    in_excerpts = {one.key for excerpt in contents.excerpts for one in excerpt.questions}
    others = [one for one in about_file if not one.doubt and one.key not in in_excerpts]
    listed = sorted((step for step in plan.steps if step.question), key=lambda one: not one.differs)
    pages = max(1, -(-len(listed) // GAMES_ON_A_PAGE))
    page = min(max(page, 1), pages)
    return Preview(
        problem=contents.problem.message if contents.problem else None,
        doubts=answered[-_MOST_QUESTIONS:] + [one for one in about_file if one.is_open][:1],
        settings=[one for one in others if not one.key.startswith("row:")][:_MOST_QUESTIONS],
        excerpts=contents.excerpts,
        warnings=contents.warnings,
        merged_names=plan.merged_names,
        not_added=not_added(plan),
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
