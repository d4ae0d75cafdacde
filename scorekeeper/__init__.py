"""Scorekeeper, a score pad for nine-card Golf. `create_app` is the only public Python name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Build the WSGI application. `config` overrides the `SCOREKEEPER_*` environment variables."""
    from scorekeeper.web.app import build_app

    return build_app(config or {})
