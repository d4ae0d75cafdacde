"""How a file was read, in a few sentences that a player can say “No” to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, TypeVar

from scorekeeper.exchange.contents import Contents
from scorekeeper.exchange.questions import Question
from scorekeeper.exchange.score_table.choosing import Candidate
from scorekeeper.exchange.score_table.labels import player_headed
from scorekeeper.exchange.score_table.roles import SPLITS, ColumnRole, Numbers, Split
from scorekeeper.exchange.score_table.splitting import NINE, Seam
from scorekeeper.golf.game import Game
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Message, Plural, quoted
from scorekeeper.golf.names import folded
from scorekeeper.importing.excerpt import Excerpt, excerpt_of

_MOST_NAMED = 12
_MOST_TABS_NAMED = 3
_MOST_OFFERED = 100
_GAMES_WORKED = 3
_Key = TypeVar("_Key")
_UNITS = {
    "row": (Message("Each row is a round."), Message("Each row is a whole game.")),
    "column": (Message("Each column is a round."), Message("Each column is a whole game.")),
    "player": (
        Message("Each row is one player's round."),
        Message("Each row is one player's whole game."),
    ),
}
_NUMBERS = {
    Numbers.POINTS: Message("The numbers are the points of each round."),
    Numbers.RUNNING: Message("The numbers are running totals."),
    Numbers.FINAL: Message("The numbers are each game's final totals."),
    Numbers.SEASON: Message("The numbers are running totals, from one game to the next."),
}
_NUMBERS_IF = {
    (False, False): Numbers.POINTS,
    (False, True): Numbers.RUNNING,
    (True, False): Numbers.FINAL,
    (True, True): Numbers.SEASON,
}
"""By whether they are of whole games, and whether they run on."""


class Option(NamedTuple):
    """Another reading, and the answers that give it."""

    label: Message
    answers: dict[str, str]


@dataclass(frozen=True)
class Statement:
    text: Message
    notes: Sequence[Message | str] = ()
    options: Sequence[Option] = ()
    questions: Sequence[Question] = ()
    """Choices that are better picked from a list, such as a year."""
    excerpt: Excerpt | None = None
    """The tab that it is about, where tabs differ."""

    @property
    def lacks_a_year(self) -> bool:
        return any((one.key, one.chosen) == ("year", "unknown") for one in self.questions)


def statements_of(contents: Contents) -> list[Statement]:
    tables = [one for one in contents.tables if one.is_read and one.games]
    asked = contents.questions.asked
    said = [_players(contents, tables)] if contents.games else []
    said += [_as_chosen([asked["encoding"]])] if "encoding" in asked else []
    said += _rows(tables)
    said += _numbers(tables)
    for kind in ("gaps", "zeros", "errors"):
        said += _by_answer(kind, tables)
    said += [_games(contents, tables)] if contents.games else []
    said += [_as_chosen([asked["merges"]])] if "merges" in asked else []
    if tables:
        highest = Option(Message("The highest total wins."), {"winner": "highest"})
        said.append(Statement(Message("The lowest total wins."), options=[highest]))
    return said


def _players(contents: Contents, tables: list[Candidate]) -> Statement:
    players = (player.name for one in contents.games for player in one.game.players)
    names = {folded(name): name for name in dict.fromkeys(players)}
    changes: dict[tuple[str, bool], dict[str, str]] = {}
    for key, name, is_player in (person for one in tables for person in _people(one)):
        changes.setdefault((name, is_player), {})[key] = "ignored" if is_player else "player"
    options = [
        Option(Message("“{name}” is not a player.", name=name), answers)
        if is_player
        else Option(Message("“{name}” is a player too.", name=name), answers)
        for (name, is_player), answers in changes.items()
    ]
    uncounted = dict.fromkeys(name for one in tables for name in _uncounted(one))
    listed = _some([Message("“{name}”", name=name) for name in uncounted], _MOST_NAMED)
    return Statement(
        Message("The players are {names}.", names=_some(list(names.values()), _MOST_NAMED)),
        [Message("Not counted: {names}.", names=listed)] if listed else [],
        options[:_MOST_OFFERED],
    )


def _people(one: Candidate) -> Iterator[tuple[str, str, bool]]:
    """Whoever is a player or could be: the key that says so, the name, and whether they are."""
    roles = one.proposal.reading.columns
    for column in one.proposal.columns if ColumnRole.NAME not in roles.values() else ():
        key = column.heading.key
        if roles[key] is ColumnRole.PLAYER and column.texts:
            yield key, quoted(player_headed(column.title)), True
        elif roles[key] is ColumnRole.IGNORED and column.title and column.has_hands:
            yield key, column.label, False
    for key, question in one.questions.asked.items():
        if question.kind == "name":
            yield key, quoted(key.removeprefix("name:")), question.chosen == "player"


def _uncounted(one: Candidate) -> Iterator[str]:
    for column in one.proposal.columns:
        role = one.proposal.reading.columns[column.heading.key]
        if role in (ColumnRole.IGNORED, ColumnRole.TOTAL) or not column.texts:
            yield column.label
    yield from (name for key, name, is_player in _people(one) if not is_player)


def _unit(one: Candidate) -> str:
    """What holds one round or one game."""
    roles = list(one.proposal.reading.columns.values())
    if roles.count(ColumnRole.POINTS) == 1 and ColumnRole.ONE_ROUND not in roles:
        return "player"
    return "column" if (ColumnRole.ONE_ROUND in roles) != one.table.is_turned else "row"


def _alike(
    tables: list[Candidate], key: Callable[[Candidate], _Key]
) -> dict[_Key, list[Candidate]]:
    groups: dict[_Key, list[Candidate]] = {}
    for one in tables:
        groups.setdefault(key(one), []).append(one)
    return groups


def _halves(one: Candidate) -> tuple[bool, bool]:
    """The `numbers` answer as two statements: whether they are of whole games, and run on."""
    numbers = one.proposal.reading.numbers
    return numbers.are_of_whole_games, numbers in (Numbers.RUNNING, Numbers.SEASON)


def _rows(tables: list[Candidate]) -> Iterator[Statement]:
    groups = _alike(tables, lambda one: (_unit(one), _halves(one)[0]))
    for (unit, are_games), group in groups.items():
        text, other = _UNITS[unit][are_games], _UNITS[unit][not are_games]
        answers = {
            one.table.key("numbers"): str(_NUMBERS_IF[not are_games, _halves(one)[1]])
            for one in group
        }
        text = _about(group, text) if len(groups) > 1 else text
        yield Statement(
            text, options=[Option(other, answers), *_for_one_tab(group, other, answers)]
        )


def _numbers(tables: list[Candidate]) -> Iterator[Statement]:
    groups = _alike(tables, _halves)
    for (are_games, run_on), group in groups.items():
        numbers, other = _NUMBERS_IF[are_games, run_on], _NUMBERS_IF[are_games, not run_on]
        answers = {one.table.key("numbers"): str(other) for one in group}
        yield Statement(
            _about(group, _NUMBERS[numbers]) if len(groups) > 1 else _NUMBERS[numbers],
            [_worked_line([played.game for played in group[0].games], numbers)],
            [Option(_NUMBERS[other], answers), *_for_one_tab(group, _NUMBERS[other], answers)],
            excerpt=excerpt_of(group[0]) if len(groups) > 1 else None,
        )


def _for_one_tab(
    group: list[Candidate], label: Message, answers: dict[str, str]
) -> Iterator[Option]:
    """A statement about several tabs may be wrong about only one."""
    for one in group[:_MOST_OFFERED] if len(group) > 1 else ():
        key = one.table.key("numbers")
        yield Option(_about([one], label), {key: answers[key]})


def _worked_line(games: list[Game], numbers: Numbers) -> Message:
    """The first player's numbers, as the file has them and as they are counted."""
    game = next((game for game in games if not game.totals_only), games[0])
    player = game.players[0]
    if numbers.are_of_whole_games:
        scores = [
            tally_of(one).by_seat[seated.seat].total
            for one in games[:_GAMES_WORKED]
            for seated in one.players
            if seated.name == player.name
        ]
        counted: object = tuple(scores)
    else:
        hands = (played.hands.get(player.seat) for played in tally_of(game).rounds)
        scores = [player.carry] * bool(player.carry) + [hand.score for hand in hands if hand]
        counted = _sum(scores)
    gaps = {"name": player.name, "counted": counted}
    if numbers in (Numbers.RUNNING, Numbers.SEASON):
        written = _shortened([_figure(total) for total in accumulate(scores)], "…")
        return Message("{name}: {written} gives {counted}", written=" → ".join(written), **gaps)
    if numbers is Numbers.POINTS:
        return Message("{name}: {counted}", **gaps)
    return Plural(
        "{name}: {counted} in the first game",
        "{name}: {counted} in the first {count} games",
        len(scores),
        **gaps,
    )


def _sum(scores: list[int]) -> str:
    """Such as “14 − 2 + 9 = 21”."""
    first, *others = scores
    terms = [_figure(first), *(f"{'−' if one < 0 else '+'} {abs(one)}" for one in others)]
    return " ".join(_shortened(terms, "+ …")) + (f" = {_figure(sum(scores))}" if others else "")


def _figure(number: int) -> str:
    return str(number).replace("-", "−")


def _shortened(terms: list[str], cut: str) -> list[str]:
    return terms if len(terms) <= _MOST_NAMED else [*terms[:NINE], cut, terms[-1]]


def _games(contents: Contents, tables: list[Candidate]) -> Statement:
    count = len(contents.games)
    days = sorted(one.game.date for one in contents.games if one.dated)
    if not days:
        text = Plural("{count} game, with no date.", "{count} games, with no date.", count)
    elif days[0] == days[-1]:
        text = Plural("{count} game, on {date}.", "{count} games, on {date}.", count, date=days[0])
    else:
        text = Plural(
            "{count} game, from {first} to {last}.",
            "{count} games, from {first} to {last}.",
            count,
            first=days[0],
            last=days[-1],
        )
    notes: list[Message] = []
    if lengths := {one.game.rounds_begun for one in contents.games if not one.game.totals_only}:
        notes.append(
            Plural("Of {count} round.", "Of {count} rounds.", *lengths)
            if len(lengths) == 1
            else Message("Of {fewest} to {most} rounds.", fewest=min(lengths), most=max(lengths))
        )
    if 0 < (undated := count - len(days)) < count:
        notes.append(Plural("{count} game has no date.", "{count} games have no date.", undated))
    if skipped := [one.title for one in contents.tables if not one.is_read]:
        notes.append(Message("Left out: {tables}.", tables=_some(skipped, _MOST_TABS_NAMED)))
    questions = [
        question
        for question in contents.questions.asked.values()
        if question.kind in ("dates", "year", "new-year", "table")
    ]
    return Statement(text, notes, list(_other_splits(tables)), questions[:_MOST_OFFERED])


def _other_splits(tables: list[Candidate]) -> Iterator[Option]:
    """Only those that would give other games."""
    tables = [one for one in tables if not one.proposal.reading.numbers.are_of_whole_games]
    for split in Split:
        if keys := [one.table.key("games") for one in tables if _splits_otherwise(one, split)]:
            yield Option(SPLITS[split], dict.fromkeys(keys, str(split)))
    columns = {
        column.heading.key: column
        for one in tables
        for column in one.proposal.columns
        if one.proposal.reading.columns[column.heading.key] is ColumnRole.IGNORED
        if column.has_text
    }
    for key, column in columns.items():
        label = Message("A game starts wherever “{name}” changes.", name=column.label)
        yield Option(label, {key: "game"})


def _splits_otherwise(one: Candidate, split: Split) -> bool:
    seams = one.proposal.games.seams
    could = {
        Split.MARKS: True,
        Split.BLOCKS: Seam.GAP in seams,
        Split.ROUNDS: Seam.DATE in seams,
        Split.NINES: any(played.game.rounds_begun > NINE for played in one.games),
        Split.NONE: len(one.games) > 1,
    }
    return could[split] and split is not one.proposal.reading.split


def _by_answer(kind: str, tables: list[Candidate]) -> Iterator[Statement]:
    """One statement for the tables that have the same answer."""
    asked = [one for one in tables if one.table.key(kind) in one.questions.asked]
    alike = _alike(asked, lambda one: one.questions.asked[one.table.key(kind)].chosen)
    for group in alike.values():
        questions = [one.questions.asked[one.table.key(kind)] for one in group]
        yield _as_chosen(questions, group if len(alike) > 1 else ())


def _as_chosen(questions: list[Question], tables: Sequence[Candidate] = ()) -> Statement:
    first, keys = questions[0], [question.key for question in questions]
    options = [
        Option(label, dict.fromkeys(keys, str(value)))
        for value, label in first.choices.items()
        if value != first.chosen
    ]
    text = _about(tables, first.label) if tables else first.label
    return Statement(text, [first.chosen_label], options)


def _about(tables: Iterable[Candidate], text: Message) -> Message:
    titles = _some([one.title for one in tables], _MOST_TABS_NAMED)
    return Message("{place}: {cause}", place=titles, cause=text)


def _some(things: Sequence[object], most: int) -> tuple[object, ...]:
    if len(things) <= most:
        return tuple(things)
    return (*things[: most - 1], Plural("{count} other", "{count} others", len(things) - most + 1))
