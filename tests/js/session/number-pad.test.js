import assert from "node:assert/strict";
import { test } from "node:test";
import { handOf, newDraft, pressed } from "../../../static/js/session/draft.js";
import { afterKey } from "../../../static/js/keypad/keyboard.js";
import { NO_HAND } from "../../../static/js/golf/game/state.js";

const RULES = { rows: 3, columns: 3, values: { 7: 7 }, red_kings: null, one_eyed_jacks: null };
const KEYS = [..."0123456789", "minus", "minus", "erase", "erase"];

/** What a pocket calculator's display would hold, kept apart from how the pad does it. */
function expected(stored, allKeys) {
  const flips = [...allKeys, ""].findIndex((key) => key !== "minus");
  const [keys, isFlipped] = [allKeys.slice(flips), flips % 2 === 1];
  const shown = isFlipped ? -stored : stored;
  const isReplaced = keys.length > 0 && keys[0] !== "erase";
  let [isNegative, digits] = isReplaced ? [isFlipped, ""] : [shown < 0, `${Math.abs(shown)}`];
  for (const key of keys) {
    if (key === "minus") isNegative = !isNegative;
    else if (key !== "erase") digits = digits === "0" ? key : digits + key;
    else if (digits) digits = digits.slice(0, -1);
    else isNegative = false;
  }
  return digits === ""
    ? ""
    : Number(digits) > 999
      ? null
      : (isNegative ? -1 : 1) * Number(digits) + 0;
}

test("any keys over any stored points or adjustment give the number that they spell", () => {
  let seed = 1;
  const next = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let stored = -999; stored <= 999; stored++) {
    for (let turn = 0; turn < 20; turn++) {
      const keys = Array.from({ length: 1 + next(6) }, () => KEYS[next(KEYS.length)]);
      const draft = newDraft(RULES, { ...NO_HAND, points: stored, adjustment: stored });
      const [wanted, told] = [expected(stored, keys), `${keys} over ${stored}`];
      assert.equal(
        handOf(keys.reduce(pressed, draft))?.points ?? null,
        wanted === "" ? null : wanted,
        told,
      );
      const adjusted = handOf(keys.reduce(pressed, { ...draft, adjusting: true }));
      assert.equal(adjusted?.adjustment ?? null, wanted === "" ? 0 : wanted, told);
      assert.equal(adjusted?.points ?? stored, stored, told);
    }
  }
});

for (const [typed, points] of [
  ["12+5", 17],
  ["12-5", 7],
  ["-4", -4],
  ["+4", 4],
  ["007", 7],
  ["12+", null],
  ["1.5", null],
  ["2*3", null],
  ["1000", null],
  ["--4", null],
]) {
  test(`a keyboard's ${typed} is ${points ?? "refused"}`, () => {
    const draft = [...typed].reduce(
      (now, key) => afterKey(RULES, now, key, false),
      newDraft(RULES, null, "points"),
    );
    assert.equal(handOf(draft)?.points ?? null, points);
  });
}
