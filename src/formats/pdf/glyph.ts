import type { Font } from "./font.ts";

/** One character as it is drawn. Its place is measured with the page turned so that it reads left to right. */
export interface Glyph {
  text: string;
  /** Where it starts. */
  x: number;
  /** Its baseline; larger is lower. */
  y: number;
  width: number;
  size: number;
  /** The direction of writing, in whole degrees. */
  angle: number;
  font: Font;
  /** A space character was drawn just before it. Many programs draw none, and only leave a gap. */
  afterSpace: boolean;
}

const ROOT = "√".charCodeAt(0);

export const endOf = (glyph: Glyph): number => glyph.x + glyph.width;

/** The blank between two glyphs, as a share of the larger one's size. */
export function gapBetween(before: Glyph, after: Glyph): number {
  return (after.x - endOf(before)) / Math.max(before.size, after.size);
}

/** TeX hangs roots and large operators from a point near their top, which says nothing about the line. */
export function hangs(glyph: Glyph): boolean {
  return glyph.font.family === "tex-extension" || glyph.text.charCodeAt(0) === ROOT;
}

/** A sign that the page implies but does not draw as text, set on the line of `level`. */
export function sign(text: string, x: number, level: Glyph): Glyph {
  return { ...level, text, x, width: 0, afterSpace: false };
}
