"""Rules and workings in a player's words, for pages, sheets and the terminal alike."""

from dataclasses import dataclass
from itertools import groupby

from scorekeeper.golf.game.tally import Scored
from scorekeeper.golf.hand.scoring import Working
from scorekeeper.golf.messages import Card, Message, Plural
from scorekeeper.golf.rules.plain_data import preset_name
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.settings import JOKER, Rules

BONUS_LABELS = {"square": Message("Square of four"), "repeat": Message("Equal columns")}
ADJUSTMENT_LABEL = Message("Adjustment")


@dataclass(frozen=True)
class ValueGroup:
    """One entry of the legend. `points` is `None` for a run of cards worth their own number."""

    label: Message
    points: int | None


def rules_title(rules: Rules) -> Message:
    name = preset_name(rules)
    return PRESETS[name].title if name else Message("House rules")


def value_groups(rules: Rules) -> list[ValueGroup]:
    def worth(rank: str) -> int | None:
        return None if rank == str(rules.value_of[rank]) else rules.value_of[rank]

    groups = []
    for points, run in groupby(rules.value_of, worth):
        ranks = list(run)
        if points is None and len(ranks) > 2 and int(ranks[-1]) - int(ranks[0]) == len(ranks) - 1:
            label = Message("{first} to {last}", first=ranks[0], last=ranks[-1])
        else:
            label = Message("{cards}", cards=tuple(map(Card, ranks)))
        groups.append(ValueGroup(label, points))
    return groups


def how_to_play(rules: Rules) -> list[Message]:
    decks = Plural("{count} deck", "{count} decks", rules.decks)
    return [
        Message("Shuffle {decks}, jokers included.", decks=decks)
        if JOKER in rules.value_of
        else Message("Shuffle {decks}, without the jokers.", decks=decks),
        Message(
            "The dealer gives everyone {size} cards. Without looking, lay yours out in {rows} rows "
            "of {columns}, then turn two over.",
            size=rules.size,
            rows=rules.rows,
            columns=rules.columns,
        ),
        Message("Put the rest face down in the middle, and turn one over to start the discards."),
        Message(
            "On your turn, pick up the top card of either pile. Throw it away, or put it face up "
            "in place of one of yours, which is then thrown away, even if it was a good one. "
            "Your cards never move."
        ),
        Message(
            "The first player with every card face up has gone out. The others turn theirs over, "
            "play one last turn, and everyone counts."
        ),
    ]


def matching_rules(rules: Rules) -> list[Message]:
    """Which cards cancel, and what a match earns."""
    said = []
    if rules.pairs and rules.rows > 2:
        said.append(Message("Two or three equal cards in a column cancel: they score 0."))
    elif "columns" in rules.lines or rules.pairs:
        said.append(
            Message("Three equal cards in a column cancel: the column scores 0.")
            if rules.rows == 3
            else Message("Two equal cards in a column cancel: the column scores 0.")
        )
    if "rows" in rules.lines:
        said.append(Message("A whole row of equal cards cancels."))
    if "diagonals" in rules.lines:
        said.append(Message("A whole diagonal of equal cards cancels."))
    if "squares" in rules.lines:
        said.append(
            Message("A square of four equal cards cancels and adds {n}.", n=rules.square_bonus)
            if rules.square_bonus
            else Message("A square of four equal cards cancels.")
        )
    if not said:
        return [Message("Nothing cancels: add up all the cards.")]
    if rules.match == "value":
        said.append(Message("Cards worth the same points count as equal."))
    return said + _kept_values(rules) + _repeat_bonuses(rules)


def what_does_not_cancel(rules: Rules) -> list[Message]:
    """The cases that tables argue about."""
    said = []
    if not rules.pairs and rules.rows > 2:
        said.append(Message("A pair does not cancel."))
    if "rows" not in rules.lines:
        said.append(Message("A row does not cancel."))
    tens = ("10", "J", "Q")
    if rules.match == "rank" and {rules.value_of.get(rank) for rank in tens} == {10}:
        said.append(
            Message("{cards} are different cards, and do not cancel.", cards=tuple(map(Card, tens)))
        )
    if JOKER in rules.value_of:
        said.append(Message("A joker does not stand in for another card."))
    return said


def going_out_rules(rules: Rules) -> list[Message]:
    said = []
    if rules.out_double:
        said.append(Message("Go out without the lowest hand, and a hand above 0 counts double."))
    if rules.out_penalty:
        said.append(Message("Go out without the lowest hand, and add {n}.", n=rules.out_penalty))
    if rules.out_bonus:
        said.append(Message("Go out with the lowest hand, and take off {n}.", n=-rules.out_bonus))
    if said:
        said.append(Message("Level with another hand is not lowest."))
    return said


def winning_rules(rules: Rules) -> list[Message]:
    return [
        Message("Play until a total reaches {limit}. The lowest total wins.", limit=rules.limit)
        if rules.limit
        else Plural(
            "The lowest total after {count} round wins.",
            "The lowest total after {count} rounds wins.",
            rules.rounds,
        ),
        Message("Equal totals share a place.")
        if rules.ties == "shared"
        else Message("Between equal totals, the best round wins, then the next best."),
    ]


def bonus_lines(working: Working) -> list[tuple[Message, int]]:
    """What is added to the columns' points to make the hand's points."""
    return [(BONUS_LABELS[bonus.kind], bonus.points) for bonus in working.bonuses]


def going_out_lines(scored: Scored) -> list[tuple[Message, int]]:
    lines = [
        (Message("Went out, not lowest: doubled"), scored.doubling),
        (
            Message("Went out, lowest")
            if scored.going_out < 0
            else Message("Went out, not lowest"),
            scored.going_out,
        ),
    ]
    return [(label, points) for label, points in lines if points]


def extra_lines(scored: Scored) -> list[tuple[Message, int]]:
    """What is added to the columns' points, or to typed points, to make the hand's score."""
    adjustment = [(ADJUSTMENT_LABEL, scored.hand.adjustment)] if scored.hand.adjustment else []
    bonuses = bonus_lines(scored.working) if scored.working else []
    return bonuses + going_out_lines(scored) + adjustment


def _kept_values(rules: Rules) -> list[Message]:
    kept = [rank for rank in rules.keeps_value if rank in rules.value_of]
    if kept == [JOKER]:
        return [
            Message(
                "Jokers never cancel: a column of jokers scores {points}.",
                points=rules.rows * rules.value_of[JOKER],
            )
        ]
    cards = tuple(map(Card, kept))
    return [Message("These cards always keep their points: {cards}.", cards=cards)] if kept else []


def _repeat_bonuses(rules: Rules) -> list[Message]:
    return [
        Plural(
            "{count} matched column unlike the others adds {points}.",
            "{count} matched columns of the same card add {points}.",
            size,
            points=points,
        )
        for size, points in rules.repeat_bonus
        if points and size <= rules.columns and ("columns" in rules.lines or rules.pairs)
    ]
