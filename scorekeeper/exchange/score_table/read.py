"""All the score tables of a file: which hold games, and those games' dates and ids."""

from collections.abc import Iterator
from dataclasses import replace

from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.incoming import (
    UNDATED,
    Incoming,
    Progress,
    hands_and_totals,
    id_from_contents,
)
from scorekeeper.exchange.questions import Questions
from scorekeeper.exchange.refusals import placed
from scorekeeper.exchange.score_table.apply import games_in
from scorekeeper.exchange.score_table.choosing import Candidate, choose
from scorekeeper.exchange.score_table.contradictions import ask_about_contradictions
from scorekeeper.exchange.score_table.dating import days_of, with_dates_around
from scorekeeper.exchange.score_table.labels import may_be_hand
from scorekeeper.exchange.score_table.propose import Proposal, propose
from scorekeeper.exchange.score_table.roles import RowRole
from scorekeeper.exchange.score_table.table import Table, filled
from scorekeeper.golf.messages import Invalid, Message, quoted


def read_tables(tables: list[Table], contents: Contents, progress: Progress) -> None:
    """Add the tables to `contents`, with their games, questions and warnings."""
    count = len(contents.games)
    for table in tables:
        proposal = propose(table, questions := Questions(contents.questions.answers))
        one = Candidate(proposal, questions, warnings=list(_rows_left_out(proposal)))
        contents.tables.append(one)
        try:
            for played in games_in(one.table, proposal.reading, proposal.games, one.warnings):
                one.games.append(played)
                progress(count := count + 1)
        except Invalid as problem:
            one.problem, one.games = problem, []
        one.games = with_dates_around(proposal, one.games)
    if len(tables) > 1 or contents.games or any(table.is_hidden for table in tables):
        choose(contents.tables, contents)
    chosen = [one for one in contents.tables if one.is_read]
    days = iter(days_of([played for one in chosen for played in one.games], contents))
    for one in chosen:
        one.games = [played._replace(day=next(days)) for played in one.games]
    ask_about_contradictions(chosen, contents)
    for one in chosen:
        for question in one.questions.asked.values():
            contents.questions.add(question)
        contents.warn(one.warnings)
        contents.problem = contents.problem or one.problem
    _add_games(chosen, contents)


def _rows_left_out(proposal: Proposal) -> Iterator[Message]:
    table = proposal.table
    for row in table.rows:
        role, texts = proposal.reading.rows.get(row.number), filled(row)
        if role is RowRole.IGNORED and sum(map(may_be_hand, texts)) > 1:
            cause = Message("“{cells}” is not counted.", cells=quoted(" ".join(texts)))
            yield placed(table.place(row.number), cause)
        elif role is RowRole.TOTAL and all(map(may_be_hand, texts)):
            cause = Message("These add up the rounds, and are taken as totals.")
            yield placed(table.place(row.number), cause)


def _add_games(found: list[Candidate], contents: Contents) -> None:
    earlier: dict[str, tuple[Incoming, Candidate | None]] = {
        incoming.game.id: (incoming, None) for incoming in contents.games
    }
    for one in found:
        for played in one.games:
            game = replace(played.game, date=played.day or UNDATED)
            incoming = Incoming(game, bool(played.day), hands_and_totals, has_own_id=False)
            if game_id := _free_id(incoming, one, earlier):
                incoming = replace(incoming, game=replace(game, id=game_id))
                earlier[game_id] = incoming, one
                contents.games.append(incoming)
            else:
                cause = Message("This game repeats one of another table, and is left out.")
                contents.warn([placed(played.place, cause)])


def _free_id(
    incoming: Incoming, table: Candidate, earlier: dict[str, tuple[Incoming, Candidate | None]]
) -> str | None:
    """The same scores on another day, or twice in one table, are another game with another id."""
    game = incoming.game
    plain_id = id_from_contents(game)
    dated_id = f"{plain_id}-{game.date:%Y%m%d}"
    # A few totals may well come again on another day, in another file.
    game_id, copy = dated_id if game.totals_only and incoming.dated else plain_id, 1
    while game_id in earlier:
        twin, source = earlier[game_id]
        if source is not table and incoming.is_same_as(twin.game):
            return None
        game_id = dated_id if game_id == plain_id else f"{dated_id}-{(copy := copy + 1)}"
    return game_id
