"""How a file is refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.golf.messages import Invalid, Message


def unreadable(message: Message) -> Invalid:
    return Invalid("invalid_file", message)


def too_large(message: Message) -> Invalid:
    return Invalid("too_large", message)


def too_many_games(cause: Message) -> Invalid:
    return too_large(
        Message(
            "{cause} Split it in two, and import each part. To split an export, search History "
            "by date and export a few years at a time.",
            cause=cause,
        )
    )


def placed(place: Message, message: Message) -> Message:
    return Message("{place}: {cause}", place=place, cause=message)


@contextmanager
def at(place: Message) -> Iterator[None]:
    """Name `place` in any refusal raised inside."""
    try:
        yield
    except Invalid as refusal:
        raise Invalid(refusal.code, placed(place, refusal.message)) from refusal
