"""The named sets of rules, each as its changes from the classic ones."""

from dataclasses import dataclass

from scorekeeper.golf.messages import Message


@dataclass(frozen=True)
class Preset:
    title: Message
    settings: dict[str, object]
    description: Message | None = None
    """The shop-bought game that it scores, said beside its title where rules are chosen."""


PRESETS = {
    "classic": Preset(Message("Classic"), {}),
    "minus-twos": Preset(Message("Twos are worth −2"), {"values": {"2": -2}}),
    "all-lines": Preset(
        Message("Rows and diagonals too"), {"lines": ["columns", "rows", "diagonals"]}
    ),
    "four-card": Preset(
        Message("Four cards"), {"rows": 2, "columns": 2, "values": {"*": None}, "decks": 1}
    ),
    "six-card": Preset(
        Message("Six cards"), {"rows": 2, "values": {"2": -2, "*": None}, "decks": 1}
    ),
    "eight-card": Preset(
        Message("Eight cards, numbered 0 to 12"),
        {
            "rows": 2,
            "columns": 4,
            "values": {**dict.fromkeys("AJQK"), **{str(number): number for number in range(13)}},
            "repeat_bonus": {"2": -10, "3": -15, "4": -20},
        },
        Message("for Play Nine"),
    ),
    "twelve-card": Preset(
        Message("Twelve cards, numbered −2 to 12"),
        {
            "columns": 4,
            "values": {**dict.fromkeys("AJQK*"), **{str(rank): rank for rank in range(-2, 13)}},
            "out_double": True,
            "limit": 100,
        },
        Message("for Skyjo"),
    ),
}
