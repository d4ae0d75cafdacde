"""Whole numbers, as programs send them and as people type them."""

import re

from scorekeeper.golf.messages import Invalid, Message, quoted

_TYPED = re.compile(r"([-−–+]?)\s*([0-9]{1,9})")


def whole_number(value: object, field: str, low: int, high: int, label: object = None) -> int:
    """`value` if it is a whole number in range. The refusal calls it `label`, or else `field`."""
    if isinstance(value, int) and not isinstance(value, bool) and low <= value <= high:
        return value
    raise Invalid(
        "invalid_number",
        Message(
            "{what} must be a whole number from {low} to {high}, not “{value}”.",
            what=label or field,
            low=low,
            high=high,
            value=quoted(value),
        ),
        field,
    )


def typed_number(text: str) -> int | str:
    """The number that `text` spells, or else the text itself, for `whole_number` to refuse."""
    found = _TYPED.fullmatch(text.strip())
    if not found:
        return text.strip()
    return int(found[2]) if found[1] in ("", "+") else -int(found[2])
