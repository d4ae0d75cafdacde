"""Which of a file's tables hold games, and which only sum up the others or hold something else."""

from collections import Counter
from dataclasses import dataclass, field

from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.questions import Doubt, Questions
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.apply import Played
from scorekeeper.exchange.score_table.propose import Proposal
from scorekeeper.exchange.score_table.table import Table, filled
from scorekeeper.exchange.tabular.words import plain
from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Invalid, Message, quoted
from scorekeeper.golf.names import folded

_USES = {"read": Message("Read it"), "skip": Message("Leave it out")}
_SKIP_FIRST = ("skip", "read")
_Points = frozenset[tuple[str, int]]
"""Each player's name with a number: a game's totals, or one of its rounds."""


@dataclass
class Candidate:
    """One table, how it is read, and what that gives."""

    proposal: Proposal
    questions: Questions
    games: list[Played] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    problem: Invalid | None = None
    is_read: bool = True

    @property
    def table(self) -> Table:
        return self.proposal.table

    @property
    def key(self) -> str:
        return f"table:{self.table.name or '#1'}"

    @property
    def title(self) -> Message:
        if self.table.tab is not None and self.table.name == self.table.tab:
            return Message("Tab “{tab}”", tab=quoted(self.table.tab))
        row = self.table.rows[0]
        corner = self.table.place(row.number, row.cells.index(filled(row)[0]))
        return Message("The table ({place})", place=corner)


def choose(found: list[Candidate], contents: Contents) -> None:
    """Settle which tables are read. A game given both by rounds and by totals is read once."""
    games = [played.game for one in found for played in one.games]
    games += (incoming.game for incoming in contents.games)
    results, names = _results(games), _names(games)
    # An overview may have the dates that the games' own tabs lack.
    totals_only = (one for table in found for one in table.games if one.game.totals_only)
    dates = {_totals(one.game): one.date for one in totals_only}
    for one in found:
        own = [played.game for played in one.games]
        likely, doubt = _use_of(one, results - _results(own), names - _names(own))
        one.is_read = contents.questions.ask(one.key, one.title, _USES, likely, doubt) == "read"
        one.games = [
            played._replace(date=played.date or dates.get(_totals(played.game), ""))
            if not played.game.totals_only
            else played
            for played in one.games
            if not (played.game.totals_only and _totals(played.game) in results)
        ]


def _use_of(
    one: Candidate, results: Counter[_Points], names: Counter[str]
) -> tuple[str, Doubt | None]:
    """`results` and `names` are those of the other tables' games."""
    is_whole_tab = one.table.name == one.table.tab
    is_named_so = is_whole_tab and not known.OVERVIEW.isdisjoint(plain(one.table.name).split())
    if one.problem and (is_named_so or one.table.is_hidden):
        return "skip", None
    if one.problem:
        text = Message("{cause} Leave this table out?", cause=one.problem.message)
        # With no other games, leaving it out would lead nowhere.
        return ("skip", Doubt(text, _SKIP_FIRST)) if names else ("read", None)
    if not one.games:
        has_doubts = one.questions.open and not is_named_so and not results
        return "read" if has_doubts else "skip", None
    games = [played.game for played in one.games]
    repeats = [points in results for game in games for points in _rounds(game)]
    has_only_totals = all(game.totals_only for game in games)
    is_a_list = has_only_totals and not any(played.date for played in one.games)
    if results and (all(repeats) or (is_named_so and one.questions.open)):
        return "skip", None
    # One undated column of numbers is more often the cards' values, or the season's totals.
    if is_a_list and len(games) == 1 and (results or (names and not names & _names(games))):
        return "skip", None
    may_sum_up = results and (is_a_list or (has_only_totals and any(repeats)))
    if is_named_so or may_sum_up or sum(repeats) > 1:
        text = Message("{table} may only sum up the other games. Read it too?", table=one.title)
        return "skip", Doubt(text, _SKIP_FIRST)
    if has_only_totals and results and not names & _names(games):
        text = Message(
            "{table} has none of the other games' players. Read it too?", table=one.title
        )
        return "skip", Doubt(text, _SKIP_FIRST)
    return "read", None


def _results(games: list[Game]) -> Counter[_Points]:
    return Counter(_totals(game) for game in games if game.rounds_begun > 1)


def _names(games: list[Game]) -> Counter[str]:
    return Counter(folded(player.name) for game in games for player in game.players)


def _totals(game: Game) -> _Points:
    return frozenset((folded(one.player.name), one.total) for one in tally_of(game).standings)


def _rounds(game: Game) -> list[_Points]:
    rounds: dict[int, set[tuple[str, int]]] = {}
    for (number, seat), hand in game.hands.items():
        rounds.setdefault(number, set()).add((folded(game.player(seat).name), hand.points or 0))
    return list(map(frozenset, rounds.values()))
