import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import { plainKernel, quickestKernel } from "../../../static/js/photo/reader/kernels.js";
import { Network } from "../../../static/js/photo/reader/network.js";

const photo = new URL("../../../static/js/photo/", import.meta.url);
const contents = (name) => new Uint8Array(readFileSync(new URL(`reader/${name}`, photo))).buffer;
const KERNELS = { simd: () => quickestKernel(contents("convolve.wasm")), plain: plainKernel };

function picture(width, height) {
  const values = new Float32Array(width * height * 3).map((_, i) => Math.floor((i * i) / 97) % 256);
  return { width, height, depth: 3, values };
}

for (const [kernel, make] of Object.entries(KERNELS)) {
  for (const name of ["finder", "card", "corner"]) {
    test(`the ${name} network gives what PyTorch gave, on the ${kernel} kernel`, async () => {
      const record = readFileSync(new URL(`recorded/${name}.json`, import.meta.url), "utf8");
      const { width, height, outputs } = JSON.parse(record);
      const network = new Network(contents(`weights/${name}.bin`), await make());
      assert.equal(network.kernel.name, kernel);

      // A picture of another size must leave nothing behind in the kernel's memory.
      network.run(picture(width + 32, height + 64));
      const { values } = network.run(picture(width, height));

      assert.ok(Math.max(...outputs) - Math.min(...outputs) > 1, "the record is too flat to tell");
      assert.equal(values.length, outputs.length);
      outputs.forEach((wanted, i) => {
        assert.ok(
          Math.abs(values[i] - wanted) < 0.002,
          `output ${i} is ${values[i]}, not ${wanted}`,
        );
      });
    });
  }
}

test("the reader's code and weights come to at most 1.5 MB", () => {
  const inReader = readdirSync(new URL("reader", photo), { recursive: true });
  const files = ["read.js", ...inReader.map((name) => `reader/${name}`)]
    .map((name) => statSync(new URL(name, photo)))
    .filter((file) => file.isFile());
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  assert.ok(bytes <= 1_500_000, `${bytes} bytes`);
});
