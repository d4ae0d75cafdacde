"""Making files, and looking at what was read from them."""

import io

import openpyxl
import pytest

from scorekeeper.exchange.export import export
from scorekeeper.exchange.reading import read_file
from scorekeeper.golf.game.checks import checked
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Invalid
from scorekeeper.translations import LANGUAGES, say, speaking


def exported(format, *games):
    return b"".join(export(format, games))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def totals(game):
    return {one.player.name: one.total for one in tally_of(game).by_seat.values()}


def said(reading):
    return [say(warning) for warning in reading.warnings]


def refusal(data, code=None):
    with pytest.raises(Invalid) as caught:
        read_file(data)
    assert code in (None, caught.value.code)
    return say(caught.value.message)


def assert_read_or_refused(data):
    """Whatever the bytes: sound games that can be exported again, or a message fit to show."""
    try:
        reading = read_file(data)
    except Invalid as refused:
        messages, games = [refused.message], []
    else:
        messages, games = reading.warnings, [one.game for one in reading.games]
    assert len({checked(game).id for game in games}) == len(games)
    assert [one.game for one in read_file(exported("json", *games)).games] == games
    for language in LANGUAGES:
        with speaking(language):
            assert all(0 < len(say(message).encode()) < 2000 for message in messages)
