"""All the score tables of a file: which hold games, and those games' dates and ids."""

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
from scorekeeper.exchange.score_table.choosing import Candidate, wanted
from scorekeeper.exchange.score_table.dating import days_of, with_dates_around
from scorekeeper.exchange.score_table.excerpt import excerpt_of
from scorekeeper.exchange.score_table.labels import may_be_hand
from scorekeeper.exchange.score_table.propose import Proposal, propose
from scorekeeper.exchange.score_table.roles import ColumnRole, RowRole
from scorekeeper.exchange.score_table.table import Table, filled
from scorekeeper.golf.messages import Invalid, Message, Plural, quoted

_MOST_SHOWN = 12


def read_tables(tables: list[Table], contents: Contents, progress: Progress) -> None:
    """Add the tables' games to `contents`, with their questions, warnings and excerpts."""
    found, count, shown = [], len(contents.games), 0
    for table in tables:
        found.append(one := Candidate(table, Questions(contents.questions.answers)))
        proposal = propose(table, one.questions)
        try:
            for played in games_in(proposal.table, proposal.reading, one.warnings):
                one.games.append(played)
                progress(count := count + 1)
        except Invalid as problem:
            one.problem, one.games = problem, []
        one.games = with_dates_around(proposal, one.games)
        one.warnings[:0] = _left_out(proposal, one.title if len(tables) > 1 else None)
        is_troubled = one.problem or one.questions.open
        if len(found) <= _MOST_SHOWN or (is_troubled and shown < 2 * _MOST_SHOWN):
            one.excerpt = excerpt_of(proposal, one.questions, one.title, one.problem)
            shown += 1
    if len(found) > 1 or (found and contents.games):
        found = wanted(found, contents)
    for one in found:
        for question in one.questions.asked.values():
            contents.questions.add(question)
        contents.warn(one.warnings)
        contents.problem = contents.problem or one.problem
        contents.excerpts += [one.excerpt] if one.excerpt else []
    _add_games(found, contents)


def _left_out(proposal: Proposal, title: Message | None) -> list[Message]:
    table, reading, columns = proposal
    roles = (ColumnRole.IGNORED, ColumnRole.TOTAL)
    names = tuple(
        Message("“{name}”", name=column.label)
        for column in columns
        if reading.columns[column.heading.key] in roles
        or (reading.columns[column.heading.key] is ColumnRole.PLAYER and not column.texts)
    )
    said: list[Message] = []
    if names:
        said.append(
            Plural(
                "The column {names} is not counted.",
                "The columns {names} are not counted.",
                len(names),
                names=names,
            )
        )
    said = [placed(title, one) if title else one for one in said]
    for row in table.rows:
        role, texts = reading.rows.get(row.number), filled(row)
        if role is RowRole.IGNORED and sum(map(may_be_hand, texts)) > 1:
            cause = Message("“{cells}” is not counted.", cells=quoted(" ".join(texts)))
            said.append(placed(table.place(row.number), cause))
        elif role is RowRole.TOTAL and all(map(may_be_hand, texts)):
            cause = Message("These add up the rounds, and are taken as totals.")
            said.append(placed(table.place(row.number), cause))
    return said


def _add_games(found: list[Candidate], contents: Contents) -> None:
    days = iter(days_of([played for one in found for played in one.games], contents))
    earlier: dict[str, tuple[Incoming, Candidate | None]] = {
        incoming.game.id: (incoming, None) for incoming in contents.games
    }
    for one in found:
        for played, day in zip(one.games, days, strict=False):
            game = replace(played.game, date=day or UNDATED)
            incoming = Incoming(game, day is not None, hands_and_totals, has_own_id=False)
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
