"""A new game, for a browser that cannot run the app."""

from wtforms import FieldList, HiddenField, StringField

from scorekeeper.golf.game import MAX_PLAYERS
from scorekeeper.golf.messages import Invalid, Message, Refusal
from scorekeeper.golf.numbers import whole_number
from scorekeeper.golf.rules import MAX_ROUNDS, Rules
from scorekeeper.golf.rules.plain_data import read_rules
from scorekeeper.web.forms.fields import ChoiceField, Form, NumberField

_BOXES = 8


class NewGameForm(Form):
    name = FieldList(StringField(), min_entries=_BOXES, max_entries=4 * MAX_PLAYERS)
    preset = ChoiceField(default="classic")
    rounds = NumberField(default="9")
    once = HiddenField()

    def names(self) -> list[str]:
        if len(self._filled()) < 2:
            message = Message("Golf takes at least two players. Add another name.")
            raise Invalid("wrong_player_count", message)
        return [box.data or "" for box in self._filled()]

    def rules(self) -> Rules:
        rounds = whole_number(self.rounds.number, "rounds", 1, MAX_ROUNDS, Message("Rounds"))
        return read_rules({"preset": self.preset.data, "rounds": rounds})

    def show(self, refusal: Refusal) -> None:
        boxes = {f"name-{seat}": box for seat, box in enumerate(self._filled(), 1)}
        self.show_beside({**boxes, "rounds": self.rounds}.get(refusal.field or ""), refusal)

    def _filled(self) -> list[StringField]:
        return [box for box in self.name if (box.data or "").strip()]
