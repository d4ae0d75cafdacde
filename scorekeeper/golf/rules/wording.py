"""Rules in a player's words, put together from their declarations."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import get_args

from scorekeeper.golf.messages import Card, Message
from scorekeeper.golf.rules.declaration import Question, Sentence, Topic
from scorekeeper.golf.rules.facts import Facts, applies, facts_of, filled
from scorekeeper.golf.rules.kinds import CardValues, Choice, Kind, Number, PointsByCount
from scorekeeper.golf.rules.plain_data import preset_rules
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.settings import CLASSIC, SETTINGS, Rules

_TAUGHT = (
    Message(
        "The dealer gives everyone {size} cards. Without looking, lay yours out in {rows} rows "
        "of {columns}, then turn two over."
    ),
    Message(
        "The rest, face down, is the stock. Turn its top card over to start the discards. "
        "If the stock runs out, the custom is to shuffle the discards into a new one."
    ),
    Message("By custom, the player on the dealer's left starts, and play goes clockwise."),
    Message(
        "On your turn, pick up the top card of either pile. Throw it away, or put it face up "
        "in place of any of yours, even a face-down one that you have not seen. The old card "
        "is then thrown away, however good it was. Your cards never move."
    ),
    Message(
        "The first player with every card face up has gone out. The others turn theirs over, "
        "play one last turn, and everyone counts."
    ),
)
_ONLY_SCORED = Message(
    "Everyone has {size} cards, in {rows} rows of {columns}. This game has its own way of taking "
    "turns, so play as your table or its box says. Here is how it is scored."
)
STEPS = (
    *(Sentence("playing", step, when={"is_taught": True}) for step in _TAUGHT),
    Sentence("playing", _ONLY_SCORED, when={"is_taught": False}),
)
"""How a round goes once the cards are shuffled."""


@dataclass(frozen=True)
class ValueGroup:
    """One entry of the legend. `points` is `None` for a run of cards worth their own number."""

    label: Message
    points: int | None


@lru_cache(maxsize=128)
def rules_title(rules: Rules) -> Message:
    """The nearest preset, then every answer that differs from it."""
    by_preset = {name: differences(preset_rules(name), rules) for name in PRESETS}
    nearest = min(by_preset, key=lambda name: len(by_preset[name]))
    title = PRESETS[nearest].title
    for answer in by_preset[nearest]:
        title = Message("{first} · {second}", first=title, second=answer)
    return title


def differences(old: Rules, new: Rules) -> list[Message]:
    """The answers of `new` that `old` does not give."""
    before = {repr(answer) for answer in answers(old)}
    return [answer for answer in answers(new) if repr(answer) not in before]


@lru_cache(maxsize=128)
def answers(rules: Rules) -> tuple[Message, ...]:
    facts = facts_of(rules)
    return tuple(
        answer
        for name, one in SETTINGS.items()
        for question in one.questions
        if applies(question, facts)
        for answer in _answers_to(question, one.kind, facts | {"count": facts[name]})
    )


def sentences(rules: Rules, topic: Topic) -> list[Message]:
    facts = facts_of(rules)
    said = []
    for name, one in SETTINGS.items():
        for sentence in one.sentences:
            if sentence.topic != topic or not applies(sentence, facts):
                continue
            if isinstance(one.kind, PointsByCount):
                said += _for_each_count(sentence.text, facts[name], facts)
            else:
                said.append(filled(sentence.text, facts | {"count": facts[name]}))
    return said


def new_sentences(old: Rules, new: Rules) -> list[Message]:
    """What the rules page says of `new`, and did not say of `old`."""
    before = {repr(one) for topic in get_args(Topic) for one in sentences(old, topic)}
    now = (one for topic in get_args(Topic) for one in sentences(new, topic))
    return [one for one in now if repr(one) not in before]


def how_to_play(rules: Rules) -> list[Message]:
    facts = facts_of(rules)
    steps = (filled(step.text, facts) for step in STEPS if applies(step, facts))
    return [*sentences(rules, "playing"), *steps]


def value_groups(rules: Rules) -> list[ValueGroup]:
    def worth(rank: str) -> int | None:
        return None if rank == str(rules.value_of[rank]) else rules.value_of[rank]

    groups = []
    for points, run in groupby(rules.value_of, worth):
        ranks = list(run)
        if points is None and len(ranks) > 2 and int(ranks[-1]) - int(ranks[0]) == len(ranks) - 1:
            label = Message("{first} to {last}", first=Card(ranks[0]), last=Card(ranks[-1]))
        else:
            label = Message("{cards}", cards=tuple(map(Card, ranks)))
        groups.append(ValueGroup(label, points))
    for card, points in rules.own_points.items():
        groups.append(ValueGroup(Message("{cards}", cards=(Card(card),)), points))
    return groups


def _answers_to(question: Question, kind: Kind, facts: Facts) -> list[Message]:
    """`facts["count"]` is the value of the setting that is asked about."""
    value = facts["count"]
    off = [filled(question.otherwise, facts)] if question.otherwise else []
    if isinstance(kind, CardValues):
        missing = [rank for rank in CLASSIC.value_of if rank not in value]
        return [
            *(filled(question.answer, {"card": [one], "points": value[one]}) for one in value),
            *(filled(question.otherwise or question.answer, {"card": [one]}) for one in missing),
        ]
    if isinstance(kind, PointsByCount):
        return _for_each_count(question.answer, value, facts) or off
    if question.member:
        is_on = question.member in value
    elif isinstance(kind, Choice):
        is_on = value == kind.options[1]
    elif isinstance(kind, Number) and kind.optional:
        is_on = value is not None
    else:
        is_on = bool(value)
    return [filled(question.answer, facts)] if is_on else off


def _for_each_count(message: Message, by_count: dict[str, int], facts: Facts) -> list[Message]:
    return [
        filled(message, {"count": int(count), "points": points})
        for count, points in by_count.items()
        if points and int(count) <= facts["columns"]
    ]
