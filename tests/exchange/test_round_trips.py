import datetime
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scorekeeper.exchange.export import FORMATS, export
from scorekeeper.exchange.reading import read_file
from scorekeeper.golf.game.moves import rename
from scorekeeper.golf.messages import Invalid
from scorekeeper.golf.names import folded, read_name
from scorekeeper.translations import LANGUAGES, speaking
from tests.generated import played, some_games


def through(format, games):
    return read_file(b"".join(export(format, iter(games))))


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=40, deadline=None)
@given(games=st.lists(some_games(), max_size=3), language=st.sampled_from(list(LANGUAGES)))
def test_generated_games_come_back_equal(format, games, language):
    games = [replace(game, id=f"g{at}") for at, game in enumerate(games)]
    with speaking(language):
        reading = through(format, games)
    kept = [game for game in games if game.hands or format == "json"]
    assert [incoming.game for incoming in reading.games] == kept
    assert reading.warnings == []
    for incoming, game in zip(reading.games, kept, strict=True):
        assert incoming.dated
        assert incoming.is_same_as(game)
        assert not incoming.is_same_as(rename(game, 1, "Somebody else"))
        assert not incoming.is_same_as(replace(game, date=datetime.date(2030, 1, 1)))


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=60, deadline=None)
@given(
    text=st.text(min_size=1, max_size=12)
    | st.text("';=-+@\", 1/ae_x0\u200b", min_size=1, max_size=8)
)
def test_any_name_comes_back_unchanged(format, text):
    try:
        name = read_name(text)
    except Invalid:
        assume(False)
    assume(folded(name) != "marc")
    for hands in ([3, 4], [None, 4]):
        game = played([name, "Marc"], [hands])
        assert through(format, [game]).games[0].game == game


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_scorebook_comes_back_empty(format):
    reading = through(format, [])
    assert (reading.games, reading.warnings) == ([], [])


@pytest.mark.parametrize("format", FORMATS)
def test_progress_counts_the_games(format):
    games = [played(["Zoé", "Marc"], [[at, 4]], game_id=f"g{at}") for at in range(3)]
    counts = []
    read_file(b"".join(export(format, games)), counts.append)
    assert counts == [1, 2, 3]
