import time

import pytest

from scorekeeper import create_app
from scorekeeper.golf.messages import Message
from scorekeeper.golf.rules import SETTINGS
from scorekeeper.web.http.limits import RateLimit, TooOften
from tests.visitor import new_game, put, totals

SEVENS = "7 A K / 7 2 K / 7 3 K"


@pytest.fixture
def key(api):
    return new_game(api)


def hands(response, number=1):
    return response.json["rounds"][number - 1]["hands"]


def test_the_shape_of_a_game(api, key):
    game = put(api, key, 1, 1, "7 a r 7 2 r 7 3 r").json
    assert game["keys"]["play"] == key and game["id"][0].isalpha()
    assert (game["status"], game["round"], game["dealer"]) == ("playing", 1, 1)
    assert len(game["rules"]) == len(SETTINGS)
    everyone = {"carry": 0, "first_round": 1, "last_round": None, "place": 1}
    assert game["players"] == [
        {"seat": 1, "name": "Zoé", "total": 6, "look": 0, **everyone},
        {"seat": 2, "name": "Marc", "total": 0, "look": 1, **everyone},
    ]
    plain = {"went_out": False, "adjustment": 0, "sat_out": False, "reset": 0}
    entered = {"seat": 1, "cards": SEVENS, "points": 6, "score": 6, "revision": 1, **plain}
    missing = {"seat": 2, "cards": None, "points": None, "score": None, "revision": 0, **plain}
    assert game["rounds"] == [{"number": 1, "warnings": [], "hands": [entered, missing]}]


def test_a_finished_game_has_no_round_and_no_dealer(api):
    key = new_game(api, rounds=1)
    put(api, key, 1, 1, 0)
    game = put(api, key, 1, 2, 3).json
    assert (game["status"], game["round"], game["dealer"]) == ("finished", None, None)
    assert totals(put(api, key, 1, 2, -3, revision=1).json) == [0, -3]


def test_a_poll_is_304_until_something_it_shows_changes(api, key):
    path = f"/api/games/{key}"
    known = {"If-None-Match": api.get(path).headers["ETag"]}
    assert api.get(path, headers=known).status_code == 304
    assert api.get(path, headers={**known, "Accept-Language": "fr"}).status_code == 200
    assert api.get(path.replace(key, "k" + "0" * 32), headers=known).status_code == 404
    put(api, key, 1, 1, 5)
    assert api.get(path, headers=known).status_code == 200


def test_a_stale_revision_is_a_repeat_or_a_conflict(api, key):
    saved = put(api, key, 1, 1, SEVENS)
    assert put(api, key, 1, 1, SEVENS.lower()).json == saved.json
    conflict = put(api, key, 1, 1, 6)
    assert (conflict.status_code, conflict.json["game"]) == (409, saved.json)
    assert "Zoé" in conflict.json["error"]["message"]
    assert hands(put(api, key, 1, 1, 6, revision=1))[0]["revision"] == 2


def test_a_request_id_is_applied_once(api, key):
    put(api, key, 1, 1, 5, request_id="first")
    put(api, key, 1, 1, 9, revision=1)
    replay = put(api, key, 1, 1, 5, request_id="first")
    assert (replay.status_code, totals(replay.json)) == (200, [9, 0])


def test_a_cleared_hand_does_not_come_back(api, key):
    put(api, key, 1, 1, 5)
    path = f"/api/games/{key}/rounds/1/hands/1?revision="
    assert api.delete(f"{path}7").status_code == 409
    cleared = api.delete(f"{path}1")
    assert (hands(cleared)[0]["score"], hands(cleared)[0]["revision"]) == (None, 2)
    assert api.delete(f"{path}1").json == cleared.json
    assert put(api, key, 1, 1, 5).status_code == 409


def test_the_going_out_mark_moves_stays_and_goes(api, key):
    def marks(response):
        return [hand["went_out"] for hand in hands(response)]

    assert marks(put(api, key, 1, 1, 5, went_out=True, adjustment=2)) == [True, False]
    corrected = put(api, key, 1, 1, 6, revision=1)
    assert (marks(corrected), hands(corrected)[0]["adjustment"]) == ([True, False], 0)
    assert marks(put(api, key, 1, 2, 5, went_out=True)) == [False, True]
    assert marks(put(api, key, 1, 1, 7, revision=2, went_out=False)) == [False, True]
    assert marks(put(api, key, 1, 2, 5, revision=1, went_out=False)) == [False, False]


def test_undo_takes_back_one_request_once(api, key):
    put(api, key, 1, 1, 5)
    put(api, key, 1, 1, 9, revision=1, request_id="typo")
    for _ in range(2):
        undone = api.post(f"/api/games/{key}/undo", json={"undoes": "typo", "request_id": "oops"})
        assert (hands(undone)[0]["points"], hands(undone)[0]["revision"]) == (5, 3)
    assert api.post(f"/api/games/{key}/undo", json={"undoes": "typo"}).status_code == 409
    assert api.post(f"/api/games/{key}/undo", json={"undoes": "never"}).status_code == 422


def test_phones_may_report_one_round_ahead(api, key):
    put(api, key, 1, 1, 5)
    assert put(api, key, 3, 1, 5).status_code == 422
    ahead = put(api, key, 2, 1, 5).json
    assert (ahead["round"], len(ahead["rounds"])) == (1, 2)


def test_columns_that_were_put_away_are_not_too_many_zeros(api):
    key = new_game(api, preset="twelve-card")
    assert put(api, key, 1, 1, "0 0 0 -1 / 0 0 0 -1 / 0 0 0 -2").json["rounds"][0]["warnings"] == []


def test_too_many_of_a_card_is_a_warning(api, key):
    put(api, key, 1, 1, "* * * / * 2 3 / 4 5 6")
    saved = put(api, key, 1, 2, "* 2 3 / 4 5 6 / 7 8 9").json
    assert saved["rounds"][0]["warnings"] == [
        "Round 1 has more than the decks hold: 5 × joker (of 4)."
    ]


@pytest.mark.parametrize(
    ("where", "body", "cause"),
    [
        ("1/hands/1", {"cards": "7 A K / 7 Z K / 7 3 K"}, "“Z”"),
        ("1/hands/1", {"cards": "7 A K"}, "3 cards"),
        ("1/hands/1", {"cards": SEVENS, "points": 6}, "either"),
        ("1/hands/1", {}, "either"),
        ("1/hands/1", {"points": 1000}, "999"),
        ("1/hands/1", {"points": True}, "points"),
        ("1/hands/1", {"points": 1, "adjustment": 1.5}, "adjustment"),
        ("1/hands/1", {"points": 1, "went_out": "yes"}, "went_out"),
        ("1/hands/1", {"points": 1, "revision": -1}, "revision"),
        ("1/hands/1", {"points": 1, "colour": 1}, "colour"),
        ("1/hands/3", {"points": 1}, "seat 3"),
        ("0/hands/1", {"points": 1}, "round"),
        ("10/hands/1", {"points": 1}, "ends with round 9"),
        ("100/hands/1", {"points": 1}, "99"),
    ],
)
def test_a_wrong_hand_is_refused_by_its_cause_and_stores_nothing(api, key, where, body, cause):
    before = api.get(f"/api/games/{key}").json
    refused = api.put(f"/api/games/{key}/rounds/{where}", json=body)
    assert refused.status_code == 422
    assert cause in refused.json["error"]["message"]
    assert api.get(f"/api/games/{key}").json == before


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (["Zoé"], "2 to 24"),
        ([str(n) for n in range(25)], "2 to 24"),
        (["Zoé", " "], "empty"),
        (["Zoé", "ZOÉ"], "ZOÉ"),
        (["Zoé", "x" * 41], "40 characters"),
        (["Zoé", "a\nb"], "control character"),
        (["Zoé", 7], "text"),
        ("Zoé, Marc", "list"),
    ],
)
def test_wrong_players_are_refused_by_their_cause(api, database, players, cause):
    refused = api.post("/api/games", json={"players": players})
    assert (refused.status_code, database.rows("SELECT * FROM games")) == (422, [])
    assert cause in refused.json["error"]["message"]


def test_a_25th_player_cannot_join(api):
    key = new_game(api, [str(n) for n in range(24)])
    assert (
        "24" in api.post(f"/api/games/{key}/players", json={"name": "Léo"}).json["error"]["message"]
    )


@pytest.mark.parametrize(
    ("data", "kind", "status", "cause"),
    [
        ("cards=7", "application/x-www-form-urlencoded", 415, "application/json"),
        ("{}", "text/plain", 415, "application/json"),
        ("{", "application/json", 400, "not valid JSON"),
        (b"\xff\xfe\xfd", "application/json", 400, "not valid JSON"),
        ("[" * 60_000, "application/json", 400, "not valid JSON"),
        ("9" * 5000, "application/json", 400, "not valid JSON"),
        ("[]", "application/json", 422, "object"),
        (" " * 70_000, "application/json", 413, "64 kB"),
    ],
    ids=range(8),
)
def test_a_body_that_cannot_be_read(api, data, kind, status, cause):
    refused = api.post("/api/score", data=data, content_type=kind)
    assert refused.status_code == status
    assert cause in refused.json["error"]["message"]


def test_errors_speak_the_clients_language(api):
    refused = api.post("/api/score", json={"cards": "7"}, headers={"Accept-Language": "fr-CA"})
    assert refused.json["error"]["message"] == "Cette main a 1 carte\u00a0; il en faut 9."


def test_new_games_are_limited_for_each_address(api):
    def start(address):
        body = {"players": ["A", "B"]}
        return api.post("/api/games", json=body, environ_base={"REMOTE_ADDR": address})

    assert {start("127.0.0.2").status_code for _ in range(120)} == {201}
    refused = start("127.0.0.2")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")
    assert "120 new games a minute" in refused.json["error"]["message"]
    assert start("127.0.0.3").status_code == 201


def test_the_limits_can_be_set(instance, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_PDFS_PER_MINUTE", "1")
    api = create_app({"INSTANCE": instance}).test_client()
    statuses = [api.get(f"/sheet.pdf?name=Limited+{n}").status_code for n in (2, 2, 3)]
    assert statuses == [200, 200, 429]


def test_a_limit_lifts_after_a_minute(app, monkeypatch):
    limit, start = RateLimit(1), time.time()

    def use_after(seconds):
        monkeypatch.setattr(time, "time", lambda: start + seconds)
        limit.use(Message("PDFs"))

    with app.test_request_context():
        for minute in (0, 61):
            use_after(minute)
            with pytest.raises(TooOften):
                use_after(minute + 59)


def test_an_unchanged_poll_is_a_304_though_the_answer_was_compressed(server):
    path = f"/api/games/{server.new_game(rounds=[[1, 2]] * 9)}"
    headers = server.fetch("GET", path)[1]
    assert headers["Content-Encoding"] == "br"
    status, again, body = server.fetch("GET", path, headers={"If-None-Match": headers["ETag"]})
    assert (status, body, again["ETag"]) == (304, b"", headers["ETag"])


def test_an_unchanged_poll_does_not_load_the_game(api, monkeypatch):
    path = f"/api/games/{new_game(api)}"
    tag = api.get(path).headers["ETag"]
    monkeypatch.delattr("scorekeeper.storage.games.load")
    answer = api.get(path, headers={"If-None-Match": tag})
    assert (answer.status_code, answer.data, answer.headers["ETag"]) == (304, b"", tag)


def test_a_hand_missed_while_away_is_still_taken_as_in_the_first_release(api):
    key = new_game(api, ["Zoé", "Marc", "Inès"])
    api.patch(f"/api/games/{key}/players/3", json={"left": True})
    for seat in (1, 2):
        put(api, key, 1, seat, 20)
    back = api.patch(f"/api/games/{key}/players/3", json={"left": False}).json
    assert back["rounds"][0]["hands"][2]["sat_out"]
    assert totals(put(api, key, 1, 3, 7).json) == [20, 20, 7]
    assert put(api, key, 1, 3, 8).status_code == 409
    api.put(f"/api/games/{key}/rounds/2/hands/1", json={"sat_out": True})
    assert put(api, key, 2, 1, 8).status_code == 409


def test_a_browser_with_cookies_polls_and_is_sent_none(visitor):
    address = f"/api/games/{visitor.start()}"
    again = visitor.get(address, headers={"If-None-Match": visitor.get(address).headers["ETag"]})
    assert (again.status_code, again.headers.get("Set-Cookie")) == (304, None)
