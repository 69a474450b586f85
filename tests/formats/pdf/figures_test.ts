import assert from "node:assert/strict";
import { pictureAt, textAt } from "../../support/pdf.ts";
import { read } from "./helpers.ts";

/** Whether each page has figures, given what it shows beside some text of its own. */
async function figures(...pages: string[]) {
  const document = await read({
    pages: pages.map((page, at) => page + textAt(72, 700, `Texto ${"abcdef"[at]}`)),
  });
  return document.pages.map((page) => page.hasFigures === true);
}

Deno.test("pictures, curves and bar charts are figures", async () => {
  const bars = [40, 90, 60].map((height, at) => `${100 + 50 * at} 300 30 ${height} re f\n`).join("");
  const curve = "100 300 m 150 500 250 500 300 320 c S\n";
  assert.deepEqual(await figures(pictureAt(100, 300, 300, 200), curve, bars, ""), [true, true, true, false]);
});

Deno.test("rules, tables, frames and moved text are not", async () => {
  const table = [0, 1, 2, 3].map((at) =>
    `${60 + 100 * at} 690 100 24 re S ${60 + 100 * at} 666 100 24 re S\n`
  ).join("");
  const scaled = `q 200 0 0 200 72 300 cm ${textAt(0, 0, "grande", 0.1)} Q\n`;
  assert.deepEqual(
    await figures("72 690 m 500 690 l S\n", table, "60 500 400 230 re S\n", scaled),
    Array(4).fill(false),
  );
});

Deno.test("a template's background, logo and ornament are not, but a picture over them is", async () => {
  const template = pictureAt(0, 0, 595, 842) + pictureAt(480, 600, 80, 80) +
    "400 200 m 450 400 500 400 560 220 c f\n";
  assert.deepEqual(await figures(template, template + pictureAt(100, 300, 200, 200), template), [
    false,
    true,
    false,
  ]);
  assert.deepEqual(await figures(pictureAt(72, 770, 120, 50)), [false]);
});

Deno.test("a large picture in the same place on every page is a figure", async () => {
  assert.deepEqual(await figures(...Array(3).fill(pictureAt(72, 200, 450, 400))), [true, true, true]);
});
