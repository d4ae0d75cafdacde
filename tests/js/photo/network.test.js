import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import { parseNetwork, runNetwork } from "../../../static/js/photo/reader/network.js";

const photo = new URL("../../../static/js/photo/", import.meta.url);

for (const name of ["finder", "card", "corner"]) {
  test(`the ${name} network gives what PyTorch gave`, () => {
    const record = readFileSync(new URL(`recorded/${name}.json`, import.meta.url), "utf8");
    const { width, height, outputs } = JSON.parse(record);
    const file = new Uint8Array(readFileSync(new URL(`reader/weights/${name}.bin`, photo)));
    const values = new Float64Array(width * height * 3).map(
      (_, i) => Math.floor((i * i) / 97) % 256,
    );

    const result = runNetwork(parseNetwork(file.buffer), { width, height, depth: 3, values });

    assert.ok(Math.max(...outputs) - Math.min(...outputs) > 1, "the record is too flat to tell");
    outputs.forEach((wanted, i) => {
      const got = result.values[i];
      assert.ok(Math.abs(got - wanted) < 0.002, `output ${i} is ${got}, not ${wanted}`);
    });
  });
}

test("the reader's code and weights come to at most 675 kB", () => {
  const inReader = readdirSync(new URL("reader", photo), { recursive: true });
  const files = ["read.js", ...inReader.map((name) => `reader/${name}`)]
    .map((name) => statSync(new URL(name, photo)))
    .filter((file) => file.isFile());
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  assert.ok(bytes <= 675_000, `${bytes} bytes`);
});
