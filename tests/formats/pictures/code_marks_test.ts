import assert from "node:assert/strict";
import { eraseBullets } from "../../../src/formats/pictures/ocr/bullets.ts";
import { shapesOf } from "../../../src/formats/pictures/ocr/shapes.ts";
import { restoreUnderscores } from "../../../src/formats/pictures/ocr/underscores.ts";
import { blankRaster } from "../../../src/formats/pictures/raster.ts";

const box = (left: number, top: number, right: number, bottom: number) => ({ left, top, right, bottom });
/** Two letters of 20 pixels, with a free cell between them and their baseline at 40. */
const LETTERS = [box(10, 20, 26, 40), box(54, 20, 70, 40)];

Deno.test("a lonely dot is kept on the baseline, and erased as a bullet above it", () => {
  const shapesLeft = (dot) => {
    const page = blankRaster({ width: 80, height: 60 }, 1);
    for (const { left, top, right, bottom } of [...LETTERS, dot]) {
      for (let y = top; y < bottom; y++) page.data.fill(0, y * page.width + left, y * page.width + right);
    }
    eraseBullets(page, shapesOf(page), 20);
    return shapesOf(page).length;
  };
  assert.equal(shapesLeft(box(37, 34, 43, 40)), 3);
  assert.equal(shapesLeft(box(37, 27, 43, 33)), 2);
});

Deno.test("an underscore joins two words however tall their boxes came out, and a dash does not", () => {
  const read = (bar, top: number, bottom: number) => {
    const words = LETTERS.map(({ left, right }, at) => ({
      text: "ab"[at],
      box: box(left, top, right, bottom),
      confidence: 90,
    }));
    return restoreUnderscores([[words]], [...LETTERS, bar]).flat(2).map(({ text }) => text);
  };
  for (const [top, bottom] of [[20, 40], [5, 55]]) {
    assert.deepEqual(read(box(30, 43, 50, 45), top, bottom), ["a_b"]);
    assert.deepEqual(read(box(30, 30, 50, 32), top, bottom), ["a", "b"]);
  }
});
