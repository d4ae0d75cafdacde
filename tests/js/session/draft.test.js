import assert from "node:assert/strict";
import { test } from "node:test";
import { fitted, handOf, newDraft, pressed } from "../../../static/js/session/draft.js";
import { cardsFrom } from "../../../static/js/photo/findings.js";

const values = { A: 1, 2: 2, 7: 7, J: 10, K: 0 };
const RULES = { rows: 3, columns: 3, values, red_kings: null, one_eyed_jacks: null };
const after = (keys, draft = newDraft(RULES)) => keys.split(" ").reduce(pressed, draft);

test("cards go down each column, and a hand is written row by row", () => {
  assert.equal(handOf(after("7 repeat A 2 J K erase K K 2")).cards, "7 A K / 7 2 K / 7 J 2");
  assert.equal(handOf(after("7 repeat A 2 J K K")), null);
});

test("after a photo the keys fill the empty cells, then the marked ones", () => {
  const read = {
    ...newDraft(RULES),
    ...fitted(RULES, ["7", "7", "7", "2", "Z", "2", "A", "A", "A"], [0]),
  };
  assert.deepEqual([read.cursor, after("K", read).cursor], [4, 0]);
  assert.deepEqual(after("K J", read).unsure, []);
  assert.equal(handOf(after("K J", read)).cards, "J 7 7 / 2 K 2 / A A A");
});

test("a king or a jack whose suit matters and was not read is marked", () => {
  const card = (rank, suit, red) => ({ rank, sure: true, suit, red });
  const cells = [
    card("K", null, true),
    card("K", "♣", false),
    card("K", null, null),
    card("J", "♥", true),
    card("J", null, true),
    card("*", null, null),
  ];
  assert.deepEqual(cardsFrom({ cells }, { ...RULES, red_kings: -2, one_eyed_jacks: 0 }), {
    cards: ["K♥", "K", "K", "J♠", "J", null],
    unsure: [2, 4],
  });
  assert.deepEqual(cardsFrom({ cells }, RULES), {
    cards: ["K", "K", "K", "J", "J", null],
    unsure: [],
  });
});
