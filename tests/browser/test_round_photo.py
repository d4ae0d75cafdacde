"""A whole round from a photo of the table. Inès, in seat 3, is nearest the camera."""

from playwright.sync_api import expect

from tests.browser.test_camera import ranks, snap

FOUR = ["Zoé", "Marc", "Inès", "Léo"]
CLOCKWISE = (3, 4, 1, 2)


def name(player):
    return f"#owners button:has-text('{player}')"


def dealt(number, picture, seats=CLOCKWISE):
    return {(number, seat): ranks(picture, at) for at, seat in enumerate(seats)}


def stored(server, phone, key):
    phone.has_sent()
    return server.hands(key)


def test_two_rounds_one_with_a_hand_in_as_points_and_one_with_a_hand_out_of_the_frame(
    server, phone
):
    key = server.new_game(FOUR, rounds=[[33, None, None, None]])
    phone.open(f"/g/{key}").tap("#enter")
    snap(phone, "table.jpg")
    phone.sees("#prompt", "Whose hand")
    phone.tap(name("Inès"))
    phone.sees(name("Zoé"), "33 ✓")
    phone.sees("#save", "Save 3 hands")
    expect(phone.page.locator("#save")).to_be_in_viewport(ratio=1)
    phone.save()
    first = dealt(1, "table.jpg") | {(1, 1): 33}
    assert stored(server, phone, key) == first

    phone.tap("#enter")
    snap(phone, "table-with-a-gap.jpg")
    phone.sees("#prompt", "No hand for Léo")
    phone.sees(".status", "3 hands for 4 players")
    snap(phone, "hand-2.jpg")
    phone.sees(name("Léo"), "54")
    phone.save()
    second = dealt(2, "table-with-a-gap.jpg", (3, 1, 2)) | {(2, 4): ranks("hand-2.jpg")}
    assert stored(server, phone, key) == first | second


def test_doubts_are_a_tap_each_and_the_next_round_is_the_photo_and_one_tap(server, phone):
    key = server.new_game(FOUR)
    phone.join(key, "Inès")
    snap(phone, "table-with-doubts.jpg")
    phone.tap(name("Inès"))
    phone.sees("#save", "Cards to check")
    # How many are in doubt is up to the weights, but a card face down and a bare joker always are.
    settled = []
    while "Cards to check" in phone.page.locator("#save").inner_text():
        expect(phone.page.locator(".doubt img")).to_be_visible()
        likeliest = phone.page.locator(".doubt [data-key]")
        settled.append(likeliest.first.get_attribute("data-key") if likeliest.count() else None)
        keys = [".doubt [data-key]"] if settled[-1] else ["#other-card", '#checking [data-key="J"]']
        phone.tap(*keys)
        phone.page.reload()
        phone.page.wait_for_selector("#round-photo")
    assert {None, "*"} <= set(settled) and len(settled) <= 4
    phone.tap('[data-hand="0"]', '[data-cell="1"]', '#checking [data-key="K"]', "#close")
    phone.save()
    first = dealt(1, "table-with-doubts.jpg")
    first[1, 1], first[1, 3] = first[1, 1].replace("?", "J"), first[1, 3].replace("3", "K")
    assert stored(server, phone, key) == first

    phone.tap("#enter")
    snap(phone, "table.jpg")
    phone.sees("#save", "Save 4 hands")
    phone.double_tap("#save")
    assert stored(server, phone, key) == first | dealt(2, "table.jpg")


def test_one_undo_takes_the_round_back_and_two_taps_swap_two_players(server, phone):
    key = server.new_game(FOUR)
    snap(phone.open(f"/g/{key}/rounds/1/hands/1"), "table.jpg")
    phone.tap(name("Zoé"), "#ask-again", name("Inès"))
    phone.save()
    assert stored(server, phone, key) == dealt(1, "table.jpg")
    phone.tap("#outbox button")
    phone.sees("#outbox", "Undone")
    assert stored(server, phone, key) == {}
    phone.tap("#enter", "#back-to-photo", name("Zoé"), name("Léo"))
    phone.save()
    assert stored(server, phone, key) == dealt(1, "table.jpg", (3, 1, 4, 2))


def test_the_first_photo_shifts_no_hand_into_a_gap_and_save_leads_to_the_gap(server, phone):
    key = server.new_game(FOUR)
    snap(phone.open(f"/g/{key}/rounds/1/hands/1"), "table-with-a-gap.jpg")
    phone.tap(name("Inès"))
    phone.sees("#save", "Tap a name")
    phone.tap(name("Zoé"))
    phone.save()
    phone.sees("#who-name", "Léo")
    phone.tap("#to-board")
    assert stored(server, phone, key) == dealt(1, "table-with-a-gap.jpg", (3, 1, 2))


def test_a_hand_in_as_cards_places_the_rest_though_its_phone_has_moved_on(server, phone):
    key = server.new_game([*FOUR, "Noé"], rounds=[[None, None, ranks("table.jpg")]])
    server.ask("PUT", f"/api/games/{key}/rounds/1/hands/5", {"sat_out": True})
    phone.join(key, "Inès").sees("#round", "Round 2")
    snap(phone, "table.jpg")
    phone.sees("#save", "Save 3 hands")
    phone.save()
    assert stored(server, phone, key) == dealt(1, "table.jpg") | {(1, 5): None}


def test_a_discarded_photo_is_gone_from_the_phone(server, phone):
    snap(phone.open(f"/g/{server.new_game(FOUR)}/rounds/1/hands/1"), "table.jpg")
    phone.tap(name("Inès"), "#discard")
    assert phone.grid() == " ".join("_" * 9)
    expect(phone.page.locator("#back-to-photo")).to_have_count(0)
    assert "image/jpeg" not in phone.page.evaluate("JSON.stringify([sessionStorage, localStorage])")
