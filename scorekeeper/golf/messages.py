"""What the game has to say, kept as data until someone's language is known."""

from collections.abc import Iterable
from dataclasses import dataclass

_LONGEST_QUOTE = 48


@dataclass(frozen=True)
class Card:
    """A rank inside a message, to be written with the letters of the reader's deck."""

    rank: str


class Message:
    """An English sentence with `{named}` gaps.

    A gap takes text, a number, a date, a `Card`, another message, or a tuple of these, which
    reads as a list.
    """

    def __init__(self, text: str, /, **gaps: object) -> None:
        self.text = text
        self.gaps = gaps

    def __repr__(self) -> str:
        return f"Message({self.text!r}, {self.gaps!r})"


class Plural(Message):
    """A message whose form depends on its `{count}`."""

    def __init__(self, one: str, many: str, count: int, /, **gaps: object) -> None:
        super().__init__(one, count=count, **gaps)
        self.many = many
        self.count = count


class Refusal(Exception):
    """Something that was not done, and why. `field` names the input at fault, if one is."""

    def __init__(self, code: str, message: Message, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code = code
        self.message = message
        self.field = field


class Invalid(Refusal):
    """The input is wrong, and would be wrong if sent again."""


class Conflict(Refusal):
    """The input was right for a state of the game that is no longer the current one."""


def quoted(value: object) -> str:
    """Someone's input, short and printable enough to be repeated in a message."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = str(value)
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown


def not_a_choice(name: str, value: object, choices: Iterable[str]) -> Message:
    return Message(
        "“{name}” cannot be “{value}”. The choices are: {choices}.",
        name=name,
        value=quoted(value),
        choices=", ".join(choices),
    )
