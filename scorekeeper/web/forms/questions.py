"""The small hands beside the house rules' questions, scored by the answers given so far."""

import datetime
from dataclasses import dataclass
from typing import Any

from scorekeeper.golf.game import Game, Hand, Player
from scorekeeper.golf.game.tally import Scored, tally_of
from scorekeeper.golf.hand.examples import example_hand, worked_hand
from scorekeeper.golf.hand.scoring import score
from scorekeeper.golf.messages import Invalid
from scorekeeper.golf.rules import JOKER, RANKS, Rules
from scorekeeper.golf.rules.plain_data import preset_rules
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.web.forms.house_rules import REPEAT_SIZES, HouseRulesForm, value_field


@dataclass(frozen=True)
class Questions:
    form: HouseRulesForm
    rules: Rules
    """As answered or, while an answer is refused, as they were before."""
    valid: bool

    def context(self) -> dict[str, Any]:
        return {
            "answers": self.form,
            "answered": self.rules,
            "answers_valid": self.valid,
            "examples": _examples(self.rules),
            "presets": PRESETS,
            "chosen_preset": next(
                (one for one in PRESETS if preset_rules(one) == self.rules), None
            ),
            "value_fields": {rank: self.form[value_field(rank)] for rank in RANKS},
            "repeat_sizes": REPEAT_SIZES,
        }


def questions(form: HouseRulesForm, before: Rules) -> Questions:
    try:
        return Questions(form, form.rules(), True)
    except Invalid as refusal:
        form.show(refusal)
        return Questions(form, before, False)


def _examples(rules: Rules) -> dict[str, Scored | None]:
    width = rules.columns
    column = range(0, rules.size, width)
    kept = next((rank for rank in rules.keeps_value if rank != JOKER), "7")
    placings: dict[str, dict[int, str]] = {
        "pairs": {0: "7", width: "7"},
        "match": dict(zip(column, ("J", "Q", "10"), strict=False)),
        "values": {0: JOKER, 1: "2", width: "K", width + 1: "J"},
        "columns": dict.fromkeys(column, "7"),
        "rows": dict.fromkeys(range(width), "7"),
        "diagonals": dict.fromkeys(range(0, rules.size, width + 1), "7"),
        "jokers": dict.fromkeys(column, JOKER),
        "keeps": dict.fromkeys(column, kept),
        "squares": dict.fromkeys((0, 1, width, width + 1), "7"),
        "repeat": dict.fromkeys((cell + step for cell in column for step in (0, 1)), "7"),
    }
    hands = {name: Hand(example_hand(rules, placed)) for name, placed in placings.items()}
    out = Hand(worked_hand(rules), went_out=True)
    points = score(worked_hand(rules), rules).points
    return {name: _against(rules, hand, 0) for name, hand in hands.items()} | {
        "out_not_lowest": _against(rules, out, points - 1),
        "out_lowest": _against(rules, out, points + 1),
    }


def _against(rules: Rules, hand: Hand, other_points: int) -> Scored | None:
    """`hand`, as scored in a round against one other player."""
    hands = {(1, 1): hand, (1, 2): Hand(points=other_points)}
    game = Game("example", datetime.date.min, rules, (Player(1, ""), Player(2, "")), (1, 2), hands)
    return tally_of(game).scored(1, 1)
