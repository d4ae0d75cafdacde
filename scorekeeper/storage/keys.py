"""Unguessable keys, and public ids."""

import re
import secrets

from scorekeeper.golf.messages import Refusal

KEY_PATTERN = re.compile(r"k[0-9a-f]{32}")


class UnknownKey(Refusal):
    """The link leads to nothing, or to nothing that its holder may see."""


def new_key() -> str:
    """128 random bits. A letter comes first, so that no command line takes it for an option."""
    return "k" + secrets.token_hex(16)


def new_game_id() -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number."""
    return "g" + secrets.token_hex(6)


def new_contest_id() -> str:
    return "c" + secrets.token_hex(6)
