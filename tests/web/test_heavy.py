"""Heavy requests take turns, and never keep a table from saving."""

import gc
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from scorekeeper import background, create_app
from scorekeeper.web.http.heavy import PLACES, heavy_place, heavy_turn
from tests.visitor import Visitor, new_game, put, text_of


@contextmanager
def every_place_taken(app):
    with ExitStack() as requests:
        for _ in range(PLACES):
            requests.enter_context(app.app_context())
            requests.enter_context(heavy_place())
        # Otherwise the next request would share the last one's place.
        with app.app_context():
            yield


@pytest.mark.parametrize(
    "path",
    [
        "/standings",
        "/standings/player?name=Marc",
        "/history?player=mar",
        "/history/export.csv",
        "/history/export.xlsx",
        "/g/KEY/export.json",
        "/g/KEY/export.pdf",
        "/sheet.pdf",
        "/print/preview",
    ],
)
def test_one_heavy_request_too_many_is_asked_to_come_back(app, visitor, path):
    key = visitor.start()
    with every_place_taken(app):
        answer = visitor.get(path.replace("KEY", key))
        assert put(visitor.client, key, 1, 1, 5).status_code == 200
        assert "Marc" in visitor.read("/history")
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")
    assert "Try again in a few seconds" in text_of(answer)


def test_a_request_waits_for_its_turn_unless_its_client_has_left(visitor):
    gone = {"waitress.client_disconnected": lambda: True}
    with ThreadPoolExecutor() as pool:
        with heavy_turn():
            abandoned = pool.submit(visitor.client.get, "/print/preview", environ_overrides=gone)
            assert abandoned.result().status_code == 503
            patient = pool.submit(visitor.client.get, "/print/preview")
            time.sleep(0.3)
            assert not patient.done()
        assert patient.result().status_code == 200


def test_a_download_that_nobody_reads_keeps_no_place(visitor):
    visitor.play(visitor.start(), [1, 2])
    unread = [visitor.client.get("/history/export.csv") for _ in range(PLACES + 1)]
    assert {answer.status_code for answer in unread} == {200}
    assert b"Marc" in unread[0].data and unread[0].content_length == len(unread[0].data)


def test_sheet_previews_are_limited_for_each_address(instance):
    visitor = Visitor(create_app({"INSTANCE": instance, "SHEET_PREVIEWS_PER_MINUTE": 2}))
    assert [visitor.get("/print/preview").status_code for _ in range(3)] == [200, 200, 429]
    neighbour = {"REMOTE_ADDR": "127.0.0.2"}
    assert visitor.get("/print/preview", environ_overrides=neighbour).status_code == 200


def test_background_work_pauses_only_after_another_thread_has_worked(monkeypatch):
    def work():
        while time.thread_time() < 0.02:
            pass

    pauses, before = [], (sys.getswitchinterval(), gc.get_threshold())
    monkeypatch.setattr(time, "sleep", pauses.append)
    with background.in_background():
        other = threading.Thread(target=work)
        other.start()
        other.join()
        background.give_way()
        assert pauses
        pauses.clear()
        for _ in range(50):
            background.give_way()
        assert len(pauses) < 10
    assert (sys.getswitchinterval(), gc.get_threshold()) == before


def test_an_unchanged_poll_does_not_load_the_game(api, monkeypatch):
    path = f"/api/games/{new_game(api)}"
    tag = api.get(path).headers["ETag"]
    monkeypatch.delattr("scorekeeper.storage.games.load")
    answer = api.get(path, headers={"If-None-Match": tag})
    assert (answer.status_code, answer.data, answer.headers["ETag"]) == (304, b"", tag)
