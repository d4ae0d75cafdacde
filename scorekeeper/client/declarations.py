"""The settings and presets as plain data, which static/js/golf/rules/declared.js describes."""

from dataclasses import fields, is_dataclass
from typing import Any

from scorekeeper.golf.messages import Message, Plural
from scorekeeper.golf.rules import SETTINGS
from scorekeeper.golf.rules.kinds import Kind
from scorekeeper.golf.rules.plain_data import preset_rules, write_rules
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.wording import STEPS


def declarations() -> dict[str, Any]:
    return {
        "settings": [{"name": name, **_plain(setting)} for name, setting in SETTINGS.items()],
        "presets": [
            {
                "name": name,
                "title": _plain(one.title),
                "description": _plain(one.description),
                "rules": write_rules(preset_rules(name)),
            }
            for name, one in PRESETS.items()
        ],
        "steps": _plain(STEPS),
    }


def declared_texts(part: object) -> set[str]:
    """The English of every message in `part` of the declarations."""
    if isinstance(part, dict):
        own = {part["text"]} if isinstance(part.get("text"), str) else set()
        return own | declared_texts(list(part.values()))
    return set().union(*map(declared_texts, part)) if isinstance(part, list) else set()


def _plain(part: object) -> Any:
    if isinstance(part, Message):
        return {"text": part.text} | ({"many": part.many} if isinstance(part, Plural) else {})
    if is_dataclass(part):
        kind: dict[str, Any] = {"type": type(part).__name__} if isinstance(part, Kind) else {}
        return kind | {one.name: _plain(getattr(part, one.name)) for one in fields(part)}
    return list(map(_plain, part)) if isinstance(part, tuple) else part
