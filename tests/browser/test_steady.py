"""An answer from the server must not move a control from under a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.waiting import until_ready

HOLD_REQUESTS = """{
  const fetchNow = window.fetch;
  const gate = new Promise((open) => { window.release = open; });
  window.fetch = async (address, options) => {
    if (address.includes("sync/")) await gate;
    return fetchNow(address, { ...options, signal: null });
  };
}"""
PLACES = """(controls) => controls.map((one) => {
  const { x, y, width, height } = one.getBoundingClientRect();
  return [x, y, width, height];
})"""
NAMES = ["Marie-Christine", "Jean-François"]


@pytest.fixture(params=["en", "fr"])
def phone(new_phone, request):
    """What it sends waits until the page calls `release()`."""
    made = new_phone(locale=request.param)
    made.page.add_init_script(HOLD_REQUESTS)
    return made


def assert_nothing_moves(phone, sign_of_answer, controls="#app :is(a, button)"):
    page = phone.page
    until_ready(page)
    expect(page.locator(f".arriving, {sign_of_answer}")).to_have_count(0)
    before = page.locator(controls).evaluate_all(PLACES)
    page.evaluate("release()")
    page.wait_for_selector(sign_of_answer)
    assert before and page.locator(controls).evaluate_all(PLACES) == before


def test_a_new_game_reaches_the_server(phone):
    phone.start(NAMES).tap(".thumb .main")
    phone.page.wait_for_selector("#board")
    assert_nothing_moves(phone, ".thumb [href$='/invite']")


def test_a_hand_is_sent(server, phone):
    key = server.new_game(NAMES, {"out_penalty": 5}, [[3, None]])
    phone.open(f"/g/{key}").tap("#enter", "#mode")
    phone.enter(104)
    phone.page.wait_for_selector(".rounds .unsent")
    assert_nothing_moves(phone, ".rounds:not(:has(.unsent))")


def test_a_note_is_sent_while_the_exports_are_in_view(server, phone):
    phone.open(f"/g/{server.new_game(NAMES, {'rounds': 1}, [[3, 4]])}")
    phone.page.fill("#app [name=note]", "Noël")
    phone.tap(".menu [href$='/share']")
    phone.page.wait_for_selector(".menu [href$='/card']")
    assert_nothing_moves(phone, "[href$='.xlsx']")


def test_the_start_page_finds_the_server_gone(server, phone):
    until_ready(phone.open("/").page)
    server.kill()
    assert_nothing_moves(phone, "#app .warning", "#app .main")
