"""A scorebook's link: replacing it, switching to another, and being cut off."""

from contextlib import contextmanager

import pytest

from scorekeeper.storage.books import book_with_key, home_book, new_book
from scorekeeper.web.access import book_status
from tests.visitor import Visitor, text_of

CUT_OFF = "This device needs the new link"


@pytest.fixture
def owner(visitor):
    visitor.play(visitor.start("Bérénice", "Marc"), [5, None])
    return visitor


@pytest.fixture
def tablet(app, owner):
    """Another device in the owner's scorebook, which has seen a form."""
    device = Visitor(app)
    device.get(f"/b/{owner.book_key}")
    assert device.token
    return device


@contextmanager
def answer_lost(visitor):
    before = visitor.book_key
    yield
    visitor.client.set_cookie("scorebook", before)


def first_game_id(visitor):
    return visitor.get("/history/export.json").json["games"][0]["id"]


def test_replacing_the_link_survives_a_lost_answer_for_that_browser_alone(owner, tablet):
    old = owner.book_key
    with answer_lost(owner):
        owner.post("/scorebook/key", replacing=old)
        new = owner.book_key
    assert "Bérénice" in owner.read("/history") and owner.book_key == new != old
    assert owner.get(f"/b/{old}").status_code == 404
    for answer in (tablet.get("/history"), tablet.post("/scorebook/key", replacing=old)):
        assert CUT_OFF in text_of(answer) and new not in answer.text
    assert tablet.book_key == old


@pytest.mark.parametrize("first_answer_arrived", [False, True])
def test_replacing_the_link_twice_from_one_page_replaces_it_once(owner, first_answer_arrived):
    old = owner.book_key
    owner.post("/scorebook/key", replacing=old)
    new = owner.book_key
    owner.client.set_cookie("scorebook", new if first_answer_arrived else old)
    assert f"/b/{new}" in text_of(owner.post("/scorebook/key", replacing=old))
    assert owner.book_key == new


def test_a_browser_that_once_replaced_the_link_can_be_cut_off_in_its_turn(owner, tablet):
    with answer_lost(owner):
        owner.post("/scorebook/key")
        tablet.get(f"/b/{owner.book_key}")
    tablet.post("/scorebook/key")
    assert CUT_OFF in text_of(owner.get("/history"))


@pytest.mark.parametrize(
    "path",
    ["/history", "/history/bin", "/history/export.csv", "/standings", "/import", "/scorebook"],
)
def test_a_cut_off_device_is_told_what_happened_and_what_to_do(app, owner, tablet, path):
    owner.post("/scorebook/key")
    page = text_of(tablet.get(path))
    assert CUT_OFF in page and "Open on another device" in page and "No games yet" not in page
    assert CUT_OFF not in text_of(Visitor(app).get(path))
    tablet.get(f"/b/{owner.book_key}")
    assert "Bérénice" in tablet.read("/history")


def test_a_browser_has_no_scorebook_holds_one_or_is_cut_off(app, owner):
    old = owner.book_key
    owner.post("/scorebook/key")
    for key, status in (("", "none"), (owner.book_key, "held"), (old, "cut_off")):
        with app.test_request_context(headers={"Cookie": f"scorebook={key}"}):
            assert book_status() == status


def test_only_a_cut_off_device_forgets_its_scorebook(owner, tablet):
    owner.post("/scorebook/key")
    assert "No games yet" in text_of(tablet.post("/scorebook/forget"))
    assert "Bérénice" in text_of(owner.post("/scorebook/forget"))


def test_bringing_games_along_survives_a_lost_answer(database, owner):
    old, home = owner.book_key, home_book(database).key
    with answer_lost(owner):
        owner.post(f"/b/{home}", bring="", held=old)
    assert "Bérénice" in owner.read("/history") and owner.book_key == home
    owner.post(f"/b/{old}", leave="")
    assert "Bérénice" not in owner.read("/history") and owner.book_key == old


def test_named_rules_come_along_unless_their_name_is_taken(database, owner):
    mine, home = book_with_key(database, owner.book_key), home_book(database)
    with database.writing() as connection:
        connection.executemany(
            "INSERT INTO named_rules (book, name, rules) VALUES (?, ?, ?)",
            [(mine.id, "Chalet", "mine"), (mine.id, "Club", "mine"), (home.id, "Club", "theirs")],
        )
    owner.post(f"/b/{home.key}", bring="")
    named = database.rows("SELECT name, rules FROM named_rules WHERE book = ?", home.id)
    assert dict(named) == {"Chalet": "mine", "Club": "theirs"}


def test_the_answer_is_about_the_scorebook_that_the_question_named(database, owner):
    asked_about = new_book(database).key
    answer = owner.post(f"/b/{home_book(database).key}", bring="", held=asked_about)
    assert "already has a scorebook, with 1 game" in text_of(answer)
    assert owner.book_key != home_book(database).key


def test_a_scorebook_whose_games_are_all_in_the_bin_is_not_dropped_unasked(database, owner):
    old, home = owner.book_key, f"/b/{home_book(database).key}"
    owner.post(f"/history/{first_game_id(owner)}/delete")
    assert "Its bin holds 1 game" in owner.read(home) and owner.book_key == old
    owner.post(home, bring="")
    assert "Bérénice" in owner.read("/history/bin") and owner.book_key != old
