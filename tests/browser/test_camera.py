"""Hands read from photos, on the phone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.phone import TOUCH, Phone
from tests.browser.waiting import until_installed
from tests.chromium import launch_options

PICTURES = Path(__file__).parent.parent / "photo" / "pictures"
LABELS = json.loads((PICTURES / "labels.json").read_text(encoding="utf-8"))
THREE = ["Zoé", "Marc", "Inès"]


def ranks(name, at=0):
    return LABELS[name][at].translate(dict.fromkeys(map(ord, "♠♥♦♣")))


def snap(phone, picture):
    with phone.page.expect_file_chooser() as choosing:
        phone.tap("#camera")
    choosing.value.set_files(PICTURES / picture)


def test_a_round_through_the_file_input_with_a_marked_card_and_a_face_down_one(server, phone):
    key, sent = server.new_game(THREE), []
    phone.page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    phone.open(f"/g/{key}").tap("#enter")
    snap(phone, "hand-1.jpg")
    phone.sees("#save", "Save 6 · Zoé")
    expect(phone.page.locator("#picture canvas")).to_be_in_viewport(ratio=1)
    assert server.hands(key) == {}
    phone.save()
    snap(phone, "unsure.jpg")
    expect(phone.page.locator('.unsure[data-cell="5"][aria-current=true]')).to_be_visible()
    phone.press("Q")
    expect(phone.page.locator(".unsure")).to_have_count(0)
    phone.save()
    snap(phone, "face-down.jpg")
    phone.sees("#save", "Cards to go: 1")
    phone.press("J")
    phone.save()
    phone.has_sent()
    assert list(server.hands(key).values()) == [
        ranks("hand-1.jpg"),
        ranks("unsure.jpg").replace("*", "Q"),
        ranks("face-down.jpg").replace("?", "J"),
    ]
    assert max(sent) < 1000


def test_a_photo_with_no_grid_or_no_picture_says_so_and_leaves_the_draft(server, phone):
    phone.open(f"/g/{server.new_game()}").tap("#enter")
    phone.press("7 7")
    for picture, said in (("eight-cards.jpg", "8 cards found"), ("labels.json", "not a picture")):
        snap(phone, picture)
        phone.sees("#photo-note", said)
        assert phone.grid() == "7 7 _ _ _ _ _ _ _"


def test_one_photo_of_a_table_is_a_tap_for_each_and_a_hand_can_change_owner(server, phone):
    key = server.new_game(THREE)
    phone.open(f"/g/{key}").tap("#enter")
    snap(phone, "three-hands.jpg")
    phone.sees("#notes", "Hand 1 of 3")
    phone.tap("#who", "#seat-list >> text=Marc")
    for name in ("Marc", "Inès", "Zoé"):
        phone.sees("#save", f"· {name}")
        expect(phone.page.locator("#picture canvas")).to_be_visible()
        phone.save()
        if name == "Marc":
            phone.tap("#undo", "#undo")
            phone.sees("#save", "· Marc")
            phone.save()
    phone.has_sent()
    assert server.hands(key) == {
        (1, seat): ranks("three-hands.jpg", at) for at, seat in enumerate((2, 3, 1))
    }


def test_the_hand_offered_to_someone_who_sits_out_goes_to_the_next_player(server, phone):
    key = server.new_game([*THREE, "Léo"])
    phone.open(f"/g/{key}").tap("#enter")
    snap(phone, "three-hands.jpg")
    phone.sees("#notes", "Hand 1 of 3")
    phone.save()
    phone.tap("#who", "#sit-out")
    for name in ("Inès", "Léo"):
        phone.sees("#save", f"· {name}")
        phone.save()
    phone.has_sent()
    stored = server.hands(key)
    assert [stored[1, seat] for seat in (1, 3, 4)] == [
        ranks("three-hands.jpg", n) for n in range(3)
    ]


def test_the_calculator_follows_the_rules_grid_and_a_numbered_deck_has_no_camera(phone):
    snap(phone.open('/calculator?rules={"rows":2,"columns":4}'), "two-by-four.jpg")
    phone.sees("#total", "= 35")
    phone.open("/calculator?rules=eight-card").grid()
    expect(phone.page.locator("#camera")).to_have_count(0)


@pytest.fixture
def with_camera(playwright, server, tmp_path, answer):
    """A phone whose camera looks at one hand, then another, over and over."""
    video, options = tmp_path / "table.mjpeg", launch_options()
    video.write_bytes(b"".join((PICTURES / f"hand-{n}.jpg").read_bytes() * 120 for n in (1, 2)))
    options["args"] += [
        "--use-fake-device-for-media-stream",
        f"--use-fake-ui-for-media-stream={answer}",
        f"--use-file-for-fake-video-capture={video}",
    ]
    with playwright.chromium.launch(**options) as browser:
        phone = Phone(browser.new_context(**TOUCH), f"http://localhost:{server.port}")
        yield phone
        assert phone.faults == []


@pytest.mark.parametrize("answer", ["allow"])
def test_the_live_view_makes_a_hand_one_tap_with_no_network(server, with_camera):
    phone, key = with_camera, server.new_game()
    until_installed(phone.open(f"/g/{key}").page)
    server.kill()
    phone.page.reload()
    phone.tap("#enter", "#camera")
    phone.taps = 0
    for name in ("Zoé", "Marc"):
        # On a busy machine, the video may have to come round several times.
        expect(phone.page.locator("#save")).to_contain_text(f"· {name}", timeout=120_000)
        phone.save()
    assert phone.taps == 2
    server.start()
    phone.has_sent()
    assert set(server.hands(key).values()) == {ranks("hand-1.jpg"), ranks("hand-2.jpg")}


@pytest.mark.parametrize("answer", ["deny"])
def test_a_refused_camera_falls_back_to_the_file_input(server, with_camera):
    phone = with_camera
    phone.open("/calculator").tap("#camera")
    phone.sees("#advice", "Take a photo instead")
    with phone.page.expect_file_chooser():
        phone.tap("#take-photo")
    snap(phone, "hand-1.jpg")
    phone.sees("#total", "= 6")
