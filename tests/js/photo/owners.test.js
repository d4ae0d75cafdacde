import assert from "node:assert/strict";
import { test } from "node:test";
import { writeCards } from "../../../static/js/golf/hand/cards.js";
import { sameAmong } from "../../../static/js/photo/likeness.js";
import { placesAfter, withOwners } from "../../../static/js/photo/owners.js";
import { withOwner, withSwapped } from "../../../static/js/photo/round.js";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const cards = (text) => text.split(" ").map((card) => (card === "_" ? null : card));
const randomFrom = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const dealt = (random) => Array.from({ length: 9 }, () => RANKS[Math.floor(random() * 13)]);
const isSameHand = (one, other, columns) => sameAmong([{ cards: other }], one, columns);
const owners = (photo) => photo.hands.map(({ owner }) => owner);

const gameOf = (names, hands = {}) => ({
  rules: { columns: 3 },
  players: names.map((name, at) => ({ name, seat: at + 1, first_round: 1, last_round: null })),
  order: names.map((_, at) => at + 1),
  hands,
});

function photoOf(bearings, places = []) {
  const random = randomFrom(7);
  const hands = bearings.map((bearing) => ({
    cards: dealt(random),
    lies: { bearing },
    owner: null,
  }));
  return { round: 1, hands, places };
}

test("a hand is known again from any side, with a card face down or two misread", () => {
  const hand = cards("7 A K 7 2 K 7 3 Q");
  for (const again of [
    "Q 3 7 K 2 7 K A 7",
    "7 7 7 3 2 A Q K _",
    "Q 8 7 K♥ _ 7 K A 7",
    "7 A K 7 5 K 7 3 J",
    "A 2 3 7 7 7 Q K K",
  ])
    assert.ok(isSameHand(cards(again), hand, 3), again);
  for (const other of ["7 4 K 7 5 K 7 3 J", "7 _ _ 7 _ _ 7 _ _"])
    assert.ok(!isSameHand(cards(other), hand, 3), other);
});

test("hands that were dealt apart are not taken for each other", () => {
  const random = randomFrom(1);
  for (let pair = 0; pair < 3000; pair++) assert.ok(!isSameHand(dealt(random), dealt(random), 3));
});

test("one answer places a whole table, and its places then need none", () => {
  const game = gameOf([..."abcd"]);
  const asked = withOwners(photoOf([330, 30, 150, 210]), game);
  assert.deepEqual(owners(asked), [null, null, null, null]);
  const answered = withOwners(withOwner(asked, 0, "c"), game);
  assert.deepEqual(owners(answered), [..."cdab"]);
  const places = placesAfter(withSwapped(answered, "a", "b"));
  assert.deepEqual(owners(withOwners(photoOf([20, 140, 200, 320], places), game)), [..."dbac"]);
  assert.deepEqual(owners(withOwners(photoOf([335, 205], places), game)), [..."ca"]);
});

test("on generated tables, with hands in, missing or extra, no proposal is wrong", () => {
  let [taps, tables] = [0, 0];
  for (let seed = 1; seed <= 1500; seed++) {
    const random = randomFrom(seed * 7919);
    const count = 2 + (seed % 5);
    const names = [..."abcdef"].slice(0, count);
    const turn = random() * 360;
    const chairs = names.map((name, at) => ({
      name,
      bearing: (turn + ((at + random() * 0.3) * 360) / count) % 360,
      cards: dealt(random),
      state: ["points", "cards", "out"][Math.floor(random() * 12)],
    }));
    const stored = chairs.flatMap((chair, at) => {
      const hand = {
        points: { points: 5 },
        cards: { cards: writeCards(chair.cards, 3) },
        out: { sat_out: true },
      }[chair.state];
      return hand ? [[`1/${at + 1}`, hand]] : [];
    });
    const game = gameOf(names, Object.fromEntries(stored));
    const seen = chairs
      .filter(({ state }) => state !== "out" && random() > 0.15)
      .sort((a, b) => a.bearing - b.bearing);
    const hasExtra = seen.length === count && random() < 0.2;
    if (hasExtra) seen.push({ name: "", bearing: seen.at(-1).bearing + 20, cards: dealt(random) });
    const hands = seen.map((chair) => ({
      cards: chair.cards,
      lies: { bearing: (chair.bearing + random() * 16 + 352) % 360 },
      owner: null,
    }));
    const places = seed % 2 ? chairs : [];
    let photo = withOwners({ round: 1, hands, places }, game);
    for (let open; (open = owners(photo).indexOf(null)) >= 0; taps++)
      photo = withOwners(withOwner(photo, open, seen[open].name), game);
    assert.deepEqual(
      owners(photo),
      seen.map(({ name }) => name),
      `seed ${seed}`,
    );
    tables++;
  }
  assert.ok(taps < tables, `${taps} answers for ${tables} tables`);
});
