import type { Glyph } from "./glyph.ts";

const CELL = 16;
const MAX_SHIFT = 4;

/** Drops the copies that are drawn almost on top of a glyph to fake bold type, an outline or a shadow. */
export function withoutOverprint(glyphs: readonly Glyph[]): Glyph[] {
  const cells = new Map<number, Glyph[]>();
  const keyOf = (column: number, row: number, glyph: Glyph): number =>
    ((column & 1023) << 20) | ((row & 1023) << 10) | (glyph.text.charCodeAt(0) & 1023);

  return glyphs.filter((glyph) => {
    const down = Math.min(MAX_SHIFT, 0.12 * glyph.size);
    const across = Math.min(down, 0.4 * glyph.width);
    for (let column = Math.floor((glyph.x - across) / CELL); column * CELL <= glyph.x + across; column++) {
      for (let row = Math.floor((glyph.y - down) / CELL); row * CELL <= glyph.y + down; row++) {
        const isCopy = cells.get(keyOf(column, row, glyph))?.some((other) =>
          other.text === glyph.text && Math.abs(other.x - glyph.x) <= across &&
          Math.abs(other.y - glyph.y) <= down && Math.abs(other.size - glyph.size) <= down
        );
        if (isCopy) return false;
      }
    }
    const key = keyOf(Math.floor(glyph.x / CELL), Math.floor(glyph.y / CELL), glyph);
    const cell = cells.get(key);
    if (!cell) cells.set(key, [glyph]);
    else if (cell.length < CELL) cell.push(glyph);
    return true;
  });
}
