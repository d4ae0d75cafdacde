"""Access checks for a contest, whose key is in the URL."""

from dataclasses import dataclass
from typing import Any

from flask import Blueprint, g, request

from scorekeeper.golf.messages import Message
from scorekeeper.storage import contests
from scorekeeper.storage.contests import ContestRef
from scorekeeper.storage.keys import KEY_PATTERN
from scorekeeper.web.access import WatchOnly
from scorekeeper.web.services import database


@dataclass(frozen=True)
class ContestVisit:
    """A contest, as reached through one of its keys."""

    key: str
    ref: ContestRef

    @property
    def keys(self) -> dict[str, str]:
        """By what they are for: the one that was used, and the weaker ones."""
        ref = self.ref
        keys = [("organise", ref.organise_key), ("play", ref.play_key), ("watch", ref.watch_key)]
        while keys and keys[0][1] != self.key:
            del keys[0]
        return dict(keys)


def contest_with(key: object) -> ContestVisit:
    if not isinstance(key, str) or not KEY_PATTERN.fullmatch(key):
        raise contests.unknown_contest()
    return ContestVisit(key, contests.with_key(database(), key))


def organised_with(key: object) -> ContestRef:
    """Ask inside the write that needs it, so that a link being replaced cannot slip in."""
    here = contest_with(key)
    if "organise" not in here.keys:
        raise WatchOnly(
            "not_the_organiser", Message("Only the organiser’s link can change this contest.")
        )
    return here.ref


def guard_contest(blueprint: Blueprint) -> Blueprint:
    """Check the `<key>` of every route in `blueprint`. Only the organiser's may write."""

    @blueprint.before_request
    def check_key() -> None:
        key = (request.view_args or {}).pop("key", None)
        if key is None:
            return
        g.contest_visit = contest_with(key)
        if request.method not in ("GET", "HEAD"):
            organised_with(key)

    @blueprint.url_defaults
    def keep_key(_: str, values: dict[str, Any]) -> None:
        if "contest_visit" in g:
            values.setdefault("key", g.contest_visit.key)

    return blueprint


def contest_visit() -> ContestVisit:
    current: ContestVisit = g.contest_visit
    return current
