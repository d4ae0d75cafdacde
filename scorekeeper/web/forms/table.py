"""The small forms of the table's page, and the new game's names."""

from wtforms import BooleanField, FieldList, HiddenField, StringField

from scorekeeper.golf.game import MAX_PLAYERS, MIN_PLAYERS
from scorekeeper.golf.messages import Refusal
from scorekeeper.web.forms.fields import ChoiceField, Form, NumberField

_USUAL_TABLE = 4


class NamesForm(Form):
    name = FieldList(StringField(), min_entries=_USUAL_TABLE, max_entries=4 * MAX_PLAYERS)
    once = HiddenField()

    def filled(self) -> list[StringField]:
        """The boxes with a name in them, and empty ones only to make up two."""
        named = [box for box in self.name if (box.data or "").strip()]
        empty = [box for box in self.name if box not in named]
        return named + empty[: max(0, MIN_PLAYERS - len(named))]

    def add_boxes(self) -> None:
        for _ in range(min(_USUAL_TABLE, MAX_PLAYERS - len(self.name))):
            self.name.append_entry()

    def show(self, refusal: Refusal) -> None:
        boxes = {f"name-{seat}": box for seat, box in enumerate(self.filled(), 1)}
        self.show_beside(boxes.get(refusal.field or ""), refusal)


class TableForm(Form):
    """Each action sends the few fields that it needs."""

    action = HiddenField()
    seat = HiddenField()
    name = StringField()
    carry = ChoiceField(default="average")
    typed_carry = NumberField()
    played_open_round = BooleanField()
    round = ChoiceField()
    limit = NumberField()
    date = StringField()
