import { areaOf, type Box, heightOf, intersection, widthOf } from "../../pdf/geometry.ts";
import type { Raster } from "../raster.ts";
import { grown } from "../transform.ts";
import { INK_LEVEL } from "./shapes.ts";

/** As shares of a letter's size. */
const BULLET = { minSide: 0.28, maxSide: 0.9, clearance: 0.4 };
const FULL_STOP = { maxSide: 0.45, minLetterHeight: 0.45, reach: 3, offBaseline: 0.1 };
/** A disc fills 79% of its box. */
const SOLID = 0.7;

/** Tesseract reads a list's bullet as "e", and then runs the words after it together. */
export function eraseBullets(page: Raster, shapes: readonly Box[], letterSize: number): void {
  const whole = { left: 0, top: 0, right: page.width, bottom: page.height };
  const around = (box: Box, margin: number): Box => intersection(grown(box, Math.ceil(margin)), whole);
  for (const shape of shapes) {
    const [short, long] = [widthOf(shape), heightOf(shape)].sort((a, b) => a - b);
    if (short < BULLET.minSide * letterSize || long > BULLET.maxSide * letterSize || long > 1.3 * short) {
      continue;
    }
    const ink = inkIn(page, shape);
    const clearing = around(shape, BULLET.clearance * letterSize);
    if (ink < SOLID * areaOf(shape) || inkIn(page, clearing) > ink) continue;
    if (isFullStop(shape, shapes, letterSize)) continue;
    for (const row of rowsOf(page, clearing)) row.fill(255);
  }
}

/** In a font for code, a full stop is as large and as lonely as a small bullet, but it sits on the baseline. */
function isFullStop(dot: Box, shapes: readonly Box[], letterSize: number): boolean {
  const isOnSameBaseline = (letter: Box): boolean =>
    heightOf(letter) > FULL_STOP.minLetterHeight * letterSize &&
    Math.abs(letter.left - dot.left) <= FULL_STOP.reach * letterSize &&
    Math.abs(letter.bottom - dot.bottom) <= FULL_STOP.offBaseline * letterSize;
  return heightOf(dot) <= FULL_STOP.maxSide * letterSize && shapes.some(isOnSameBaseline);
}

function inkIn(page: Raster, box: Box): number {
  return rowsOf(page, box).reduce((sum, row) => sum + row.filter((level) => level < INK_LEVEL).length, 0);
}

function rowsOf({ width, data }: Raster, box: Box): Uint8ClampedArray[] {
  return Array.from({ length: heightOf(box) }, (_, row) => {
    const start = (box.top + row) * width;
    return data.subarray(start + box.left, start + box.right);
  });
}
