"""Rules as plain data: read from JSON, TOML or a form, and written so that they read back."""

from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cache
from typing import Any

from scorekeeper.golf.messages import Invalid, Message, not_a_choice, quoted
from scorekeeper.golf.numbers import typed_number, whole_number
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.settings import CLASSIC, LINES, MAX_ROUNDS, RANKS, Rules

MAX_RANKS = 14
VALUE_RANGE = (-50, 50)
REPEAT_BONUS_RANGE = (-100, 100)
RANGES = {
    "rows": (2, 3),
    "columns": (2, 5),
    "square_bonus": (-50, 0),
    "decks": (1, 6),
    "out_penalty": (0, 50),
    "out_bonus": (-50, 0),
    "rounds": (1, MAX_ROUNDS),
    "limit": (1, 9999),
}
_CHOICES = {"match": ("rank", "value"), "ties": ("shared", "best-round")}
_SUBSETS = {"lines": LINES, "keeps_value": RANKS}
_SWITCHES = ("pairs", "out_double")


def read_rules(settings: object) -> Rules:
    """The rules that a `preset` and any changes to it describe. `None` is the classic rules."""
    if settings is None:
        return CLASSIC
    changes = dict(_table("rules", settings))
    preset = _one_of("preset", changes.pop("preset", "classic"), tuple(PRESETS))
    return _changed(preset_rules(preset), changes)


@cache
def preset_rules(name: str) -> Rules:
    return _changed(CLASSIC, PRESETS[name].settings)


def preset_name(rules: Rules) -> str | None:
    """The preset that these rules are, however long the game is."""
    usual_length = replace(rules, rounds=CLASSIC.rounds, limit=None)
    return next((name for name in PRESETS if preset_rules(name) == usual_length), None)


def write_rules(rules: Rules) -> dict[str, Any]:
    """Every setting. A classic rank that the deck lacks is null, since `values` is merged."""
    return {field.name: getattr(rules, field.name) for field in fields(Rules)} | {
        "values": rules.value_of
        | {rank: None for rank in CLASSIC.value_of if rank not in rules.value_of},
        "lines": list(rules.lines),
        "keeps_value": list(rules.keeps_value),
        "repeat_bonus": {str(size): points for size, points in rules.repeat_bonus},
    }


def changes_from_classic(rules: Rules) -> dict[str, Any]:
    classic = write_rules(CLASSIC)
    changes = {name: value for name, value in write_rules(rules).items() if value != classic[name]}
    if "values" in changes:
        changes["values"] = {
            rank: points
            for rank, points in changes["values"].items()
            if points != CLASSIC.value_of.get(rank)
        }
    return changes


def _changed(base: Rules, changes: Mapping[str, object]) -> Rules:
    rules = replace(base, **{name: _setting(base, name, value) for name, value in changes.items()})
    if "diagonals" in rules.lines and rules.rows != rules.columns:
        raise _refused(
            "lines",
            Message(
                "The diagonals (“lines”) need a square grid, not {rows}×{columns}.",
                rows=rules.rows,
                columns=rules.columns,
            ),
        )
    if rules.square_bonus and "squares" not in rules.lines:
        raise _refused(
            "square_bonus",
            Message("A bonus for squares (“square_bonus”) needs squares to cancel (“lines”)."),
        )
    return rules


def _setting(base: Rules, name: str, value: object) -> Any:
    if name == "limit" and (value is None or value is False):
        return None
    if name in RANGES:
        return whole_number(value, name, *RANGES[name])
    if name in _CHOICES:
        return _one_of(name, value, _CHOICES[name])
    if name in _SUBSETS:
        return _some_of(name, value, _SUBSETS[name])
    if name in _SWITCHES:
        return switch(name, value)
    if name == "values":
        return _values(base, _table(name, value))
    if name == "repeat_bonus":
        return _repeat_bonus(_table(name, value))
    raise _refused(quoted(name), Message("There is no setting called “{name}”.", name=quoted(name)))


def _values(base: Rules, changes: Mapping[str, object]) -> tuple[tuple[str, int], ...]:
    merged = dict(base.value_of)
    for rank, points in changes.items():
        _one_of("values", rank, RANKS)
        if points is None or points is False:
            merged.pop(rank, None)
        else:
            merged[rank] = whole_number(points, "values", *VALUE_RANGE, label=f"values.{rank}")
    if not 1 <= len(merged) <= MAX_RANKS:
        raise _refused(
            "values",
            Message(
                "“values” must have 1 to {most} ranks, not {count}.",
                most=MAX_RANKS,
                count=len(merged),
            ),
        )
    return tuple((rank, merged[rank]) for rank in RANKS if rank in merged)


def _repeat_bonus(bonuses: Mapping[str, object]) -> tuple[tuple[int, int], ...]:
    size_label = Message("A size in “repeat_bonus”")
    by_size = {
        whole_number(typed_number(str(size)), "repeat_bonus", 1, 99, size_label): whole_number(
            points, "repeat_bonus", *REPEAT_BONUS_RANGE
        )
        for size, points in bonuses.items()
    }
    return tuple(sorted(by_size.items()))


def switch(name: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise _refused(
        name,
        Message("“{name}” must be true or false, not “{value}”.", name=name, value=quoted(value)),
    )


def _one_of(name: str, value: object, choices: tuple[str, ...]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    raise _refused(name, not_a_choice(name, value, choices))


def _some_of(name: str, value: object, choices: tuple[str, ...]) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise _refused(
            name, Message("“{name}” must be a list, not “{value}”.", name=name, value=quoted(value))
        )
    chosen = {_one_of(name, item, choices) for item in value}
    return tuple(choice for choice in choices if choice in chosen)


def _table(name: str, value: object) -> Mapping[str, object]:
    if isinstance(value, Mapping):
        return value
    raise _refused(
        name, Message("“{name}” must be an object, not “{value}”.", name=name, value=quoted(value))
    )


def _refused(name: str, message: Message) -> Invalid:
    return Invalid("invalid_setting", message, name)
