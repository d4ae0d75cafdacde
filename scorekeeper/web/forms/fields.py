"""The fields and the form that the others are built from."""

from typing import Any, ClassVar

from flask_wtf import FlaskForm
from wtforms import Field, SelectField, StringField
from wtforms.widgets import NumberInput

from scorekeeper.golf.messages import Refusal
from scorekeeper.golf.numbers import typed_number
from scorekeeper.translations import say


class Form(FlaskForm):  # type: ignore[misc]
    class Meta:
        # Every POST is checked before it reaches a view.
        csrf = False

    field_for: ClassVar[dict[str, str]] = {}
    """The form's field for a refusal's `field`, where the two names differ."""

    def show(self, refusal: Refusal) -> None:
        """Put a refusal beside the field at fault, or else at the top of the form."""
        name = self.field_for.get(refusal.field or "", refusal.field)
        self.show_beside(next((field for field in self if field.name == name), None), refusal)

    def show_beside(self, field: Field | None, refusal: Refusal) -> None:
        if field is None:
            self.form_errors.append(say(refusal.message))
        else:
            field.errors = [say(refusal.message)]


class NumberField(StringField):
    """Keeps what was typed, so that `golf` can refuse it in its own words."""

    widget = NumberInput()

    @property
    def number(self) -> Any:
        """`None` when blank, the number if it is one, and otherwise the text."""
        text = "" if self.data is None else str(self.data)
        return typed_number(text) if text.strip() else None


class ChoiceField(SelectField):
    """A choice whose options the template words, and whose answer `golf` checks."""

    def __init__(self, **options: Any) -> None:
        super().__init__(choices=[], validate_choice=False, **options)
