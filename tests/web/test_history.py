import csv
import io
import json
import re
import threading
from pathlib import Path

import pytest

from scorekeeper.exchange.reading import MAX_FILE_BYTES, read_file
from tests.visitor import Visitor, put, text_of

TABLES = Path(__file__).parent.parent / "data/tables"


def finished(visitor, date, scores):
    body = {"players": list(scores), "rules": {"rounds": 1}, "book": visitor.book_key, "date": date}
    return visitor.play(
        visitor.client.post("/api/games", json=body).json["keys"]["play"], scores.values()
    )


@pytest.fixture
def family(visitor, database):
    visitor.get(f"/b/{database.rows('SELECT key FROM books')[0][0]}")
    finished(visitor, "2025-07-01", {"Zoé": 1, "JF": 9})
    finished(visitor, "2026-07-01", {"zoé": 9, "Jean-François": 2})
    finished(visitor, "2026-08-01", {"Marc": 3, "Jean-François": 2})
    return visitor


def listed(visitor, query=""):
    return re.findall(r'past-game[^"]*" href="/g/(\w+)"', visitor.get(f"/history?{query}").text)


def settled(visitor, page):
    while "Refresh" in page.headers:
        page = visitor.get(page.request.path)
    return page


def upload(visitor, data):
    return settled(visitor, visitor.post("/import", file=(io.BytesIO(data), "golf")))


def confirm(visitor, preview, **fields):
    return settled(visitor, visitor.post(preview.request.path, **fields))


@pytest.mark.parametrize(
    ("query", "count"),
    [("", 3), ("player=ZOÉ", 2), ("player=fran", 2), ("player=%25", 0), ("from=2026-07-01", 2),
     ("to=2026-07-01&player=jean", 1)],
)  # fmt: skip
def test_a_search_lists_and_exports_the_same_games(family, query, count):
    assert len(listed(family, query)) == count
    assert len(json.loads(family.get(f"/history/export.json?{query}").data)["games"]) == count


def test_dates_the_wrong_way_round_are_explained(family):
    page = family.get("/history?from=2026-02-01&to=2026-01-01")
    assert (page.status_code, "Swap the two dates" in text_of(page)) == (422, True)


def test_history_is_paged_newest_first_and_exported_oldest_first(family):
    keys = [finished(family, f"2027-01-{day:02}", {"A": 1, "B": 2}) for day in range(1, 21)]
    assert listed(family) == keys[::-1]
    assert len(listed(family, "page=2")) == 3
    export = family.get("/history/export.csv")
    dates = [row["date"] for row in csv.DictReader(io.StringIO(export.data.decode("utf-8-sig")))]
    assert dates == sorted(dates) and len(dates) == 46


def test_a_search_finds_the_games_of_a_merged_name(family):
    family.post("/standings/merge", name="JF", into="Jean-François")
    assert len(listed(family, "player=Jean-François")) == 3
    family.post("/standings/separate?name=JF")
    assert len(listed(family, "player=Jean-François")) == 2


def test_a_deleted_game_comes_back_until_the_bin_is_emptied(family, database):
    key = listed(family)[0]
    game = family.game(key)
    family.post(f"/history/{game['id']}/delete")
    assert (len(listed(family)), family.get(f"/g/{key}").status_code) == (2, 404)
    assert "Marc" in family.read("/history/bin") and "Marc" not in family.read("/standings")
    family.post(f"/history/{game['id']}/bring-back")
    assert family.game(key) == game
    family.post(f"/history/{game['id']}/delete")
    seen = re.findall(r'name="version" value="(\w+)"', family.get("/history/bin").text)
    family.post("/history/bin/empty", version=seen)
    assert family.post(f"/history/{game['id']}/bring-back").status_code == 404
    assert len(database.rows("SELECT * FROM hands")) == 4


def test_an_import_is_previewed_dated_and_stored_once(visitor, database):
    data = (TABLES / "wrong-total.csv").read_bytes()
    preview = upload(visitor, data)
    assert "Inès wins!" in text_of(preview) and re.search("Marc.*46.*28", text_of(preview))
    assert "is not a date" in text_of(confirm(visitor, preview, date="soon"))
    assert database.rows("SELECT * FROM games") == []
    for _ in range(2):
        assert "1 game added" in text_of(confirm(visitor, preview, date="2019-08-03"))
    assert visitor.read("/history").count("August 3, 2019") == 1
    assert "1 game is already in the scorebook" in text_of(upload(visitor, data))
    assert put(visitor.client, listed(visitor)[0], 1, 1, 99).status_code == 409


def test_a_refused_file_names_its_cell(visitor):
    page = upload(visitor, (TABLES / "not-a-number.csv").read_bytes())
    assert page.status_code == 422 and re.search("3.*Marc.*3O", text_of(page))


@pytest.mark.parametrize("beyond", [1, 10**6])
def test_a_file_over_the_limit_is_refused_by_name(visitor, beyond):
    assert "50 MB" in text_of(upload(visitor, b" " * (MAX_FILE_BYTES + beyond)))


def test_a_game_with_other_contents_is_only_ever_kept_as_a_copy(family):
    data, key = family.get("/history/export.json").data, listed(family)[0]
    put(family.client, key, 1, 1, 77, revision=1)
    preview = upload(family, data)
    assert "with other contents" in text_of(preview)
    assert (confirm(family, preview).status_code, len(listed(family))) == (409, 3)
    confirm(family, preview, keep_copies="y")
    assert (len(listed(family)), family.game(key)["players"][0]["total"]) == (4, 77)
    assert "Nothing new" in text_of(upload(family, data))
    put(family.client, listed(family)[0], 1, 1, 55, revision=1)
    assert "1 game added" in text_of(confirm(family, upload(family, data), keep_copies="y"))


def test_another_browser_cannot_use_a_preview(app, family):
    preview = upload(family, (TABLES / "plain.csv").read_bytes())
    assert Visitor(app).post(preview.request.path, date="2020-01-01").status_code == 404


def test_json_carries_merged_names_and_brings_a_game_out_of_the_bin(app, family):
    family.post("/standings/merge", name="JF", into="Jean-François")
    data = family.get("/history/export.json").data
    family.post(f"/history/{family.game(listed(family)[0])['id']}/delete")
    for visitor in (family, Visitor(app)):
        confirm(visitor, upload(visitor, data))
        assert "Jean-François 2 wins 3 games" in visitor.read("/standings")


def test_a_long_import_shows_its_progress_and_holds_up_no_game(family, monkeypatch):
    key, go_on = listed(family)[0], threading.Event()

    def slowly(data, progress):
        progress(250)
        assert go_on.wait(60)
        return read_file(data)

    monkeypatch.setattr("scorekeeper.web.pages.scorebook.import_jobs.read_file", slowly)
    page = family.post("/import", file=(io.BytesIO((TABLES / "plain.csv").read_bytes()), "golf"))
    assert "Reading the file… 250 games so far" in text_of(page)
    assert put(family.client, key, 1, 1, 7, revision=1).status_code == 200
    go_on.set()
    assert "1 game to add" in text_of(settled(family, page))
