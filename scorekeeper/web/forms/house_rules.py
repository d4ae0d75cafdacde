"""The settings as a form. An answer that is left out stays as it is in the rules given."""

from typing import Any, ClassVar

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, HiddenField

from scorekeeper.golf.messages import Card, Message
from scorekeeper.golf.numbers import whole_number
from scorekeeper.golf.rules import JOKER, LINES, RANKS, SETTINGS, Rules
from scorekeeper.golf.rules.kinds import Number
from scorekeeper.golf.rules.plain_data import read_rules
from scorekeeper.web.forms.fields import ChoiceField, Form, NumberField
from scorekeeper.web.http.parameters import read_rules_parameter, rules_parameter

RANGES = {
    name: (one.kind.low, one.kind.high)
    for name, one in SETTINGS.items()
    if isinstance(one.kind, Number)
}
VALUE_RANGE, REPEAT_BONUS_RANGE = (-50, 50), (-100, 100)
REPEAT_SIZES = (2, 3, 4, 5)
_NUMBERS = {
    "rows": Message("The number of rows"),
    "columns": Message("The number of columns"),
    "decks": Message("The number of decks"),
    "rounds": Message("The number of rounds"),
    "limit": Message("The limit"),
    "square_bonus": Message("The bonus for a square"),
    "out_penalty": Message("The penalty for going out"),
    "out_bonus": Message("The bonus for going out"),
}
_SWITCHES = ("pairs", "out_double")
_CHOICES = ("match", "ties")
_PLAIN_RANKS = [rank for rank in RANKS if rank != JOKER]


def value_field(rank: str) -> str:
    return f"value_{'joker' if rank == JOKER else rank}"


class HouseRulesForm(Form):
    base = HiddenField()
    """The rules that the form was filled from, which also hold what it has no question for."""

    field_for: ClassVar[dict[str, str]] = {"lines": "line_diagonals"}

    def rules(self) -> Rules:
        base = read_rules_parameter(self.base.data)
        settings: dict[str, Any] = {name: self[name].data for name in _CHOICES}
        settings |= {name: self[name].data == "yes" for name in _SWITCHES}
        for name, label in _NUMBERS.items():
            blank = None if name == "limit" else 0 if 0 in RANGES[name] else ""
            settings[name] = self._number(name, RANGES[name], label, blank)
        settings["lines"] = [line for line in LINES if self[f"line_{line}"].data == "yes"]
        settings["values"] = {
            rank: self._number(
                value_field(rank), VALUE_RANGE, Message("The value of {card}", card=Card(rank))
            )
            for rank in RANKS
        }
        settings["keeps_value"] = [rank for rank in _PLAIN_RANKS if self[f"keeps_{rank}"].data]
        settings["keeps_value"] += [] if self["jokers_cancel"].data == "yes" else [JOKER]
        label = Message("A bonus for equal columns")
        bonuses = dict(base.repeat_bonus) | {
            size: self._number(f"repeat_{size}", REPEAT_BONUS_RANGE, label) for size in REPEAT_SIZES
        }
        settings["repeat_bonus"] = {str(size): n for size, n in bonuses.items() if n is not None}
        return read_rules(settings)

    def _number(
        self, name: str, allowed: tuple[int, int], label: Message, blank: object = None
    ) -> int | None:
        number = blank if self[name].number is None else self[name].number
        return None if number is None else whole_number(number, name, *allowed, label)


def _answers_for(rules: Rules) -> dict[str, object]:
    def yes_or_no(answer: bool) -> str:
        return "yes" if answer else "no"

    return {
        "base": rules_parameter(rules),
        **{name: getattr(rules, name) for name in (*_NUMBERS, *_CHOICES)},
        **{name: yes_or_no(getattr(rules, name)) for name in _SWITCHES},
        **{f"line_{line}": yes_or_no(line in rules.lines) for line in LINES},
        **{value_field(rank): rules.value_of.get(rank) for rank in RANKS},
        **{f"keeps_{rank}": rank in rules.keeps_value for rank in _PLAIN_RANKS},
        **{f"repeat_{size}": dict(rules.repeat_bonus).get(size) for size in REPEAT_SIZES},
        "jokers_cancel": yes_or_no(JOKER not in rules.keeps_value),
    }


for _name in (*_NUMBERS, *map(value_field, RANKS), *(f"repeat_{size}" for size in REPEAT_SIZES)):
    setattr(HouseRulesForm, _name, NumberField())
for _name in (*_SWITCHES, *_CHOICES, "jokers_cancel", *(f"line_{line}" for line in LINES)):
    setattr(HouseRulesForm, _name, ChoiceField())
for _name in _PLAIN_RANKS:
    setattr(HouseRulesForm, f"keeps_{_name}", BooleanField())


def house_rules_form(rules: Rules) -> HouseRulesForm:
    """The request's answers if it has any, or its choice of a preset, or else `rules`."""
    sent: MultiDict[str, str] | None = request.values if "base" in request.values else None
    if "preset" in request.values:
        rules, sent = read_rules({"preset": request.values["preset"]}), None
    return HouseRulesForm(formdata=sent, data=_answers_for(rules))
