"""The named sets of rules, each as its changes from the classic ones."""

from dataclasses import dataclass

from scorekeeper.golf.messages import Message


@dataclass(frozen=True)
class Preset:
    title: Message
    settings: dict[str, object]


PRESETS = {
    "classic": Preset(Message("Classic"), {}),
    "minus-twos": Preset(Message("Twos are worth −2"), {"values": {"2": -2}}),
    "all-lines": Preset(
        Message("Rows and diagonals too"), {"lines": ["columns", "rows", "diagonals"]}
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
    ),
}
