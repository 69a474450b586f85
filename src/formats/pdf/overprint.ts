import type { Glyph } from "./glyph.ts";

const CELL = 32;
const MAX_SHIFT = 4;
const BUCKETS = 4096;
/** Bounds the work on a page that piles glyphs on one spot. */
const MAX_COMPARISONS = 32;

function bucketOf(column: number, row: number, glyph: Glyph): number {
  return (column * 157 + row * 1291 + glyph.text.charCodeAt(0)) & (BUCKETS - 1);
}

/** Drops the copies that are drawn almost on top of a glyph to fake bold type, an outline or a shadow. */
export function withoutOverprint(glyphs: readonly Glyph[]): Glyph[] {
  const kept: Glyph[] = [];
  // Chains of positions in `kept`, counted from 1. Typed arrays, because this runs for every glyph.
  const newest = new Int32Array(BUCKETS);
  const older = new Int32Array(glyphs.length + 1);

  const isCopy = (glyph: Glyph): boolean => {
    const down = Math.min(MAX_SHIFT, 0.12 * glyph.size);
    const across = Math.min(down, 0.4 * glyph.width);
    const left = Math.floor((glyph.x - across) / CELL);
    const top = Math.floor((glyph.y - down) / CELL);
    const right = (left + 1) * CELL <= glyph.x + across ? 1 : 0;
    const bottom = (top + 1) * CELL <= glyph.y + down ? 1 : 0;
    for (let column = 0; column <= right; column++) {
      for (let row = 0; row <= bottom; row++) {
        let at = newest[bucketOf(left + column, top + row, glyph)];
        for (let tries = 0; at > 0 && tries < MAX_COMPARISONS; at = older[at], tries++) {
          const other = kept[at - 1];
          const coincides = Math.abs(other.x - glyph.x) <= across && Math.abs(other.y - glyph.y) <= down;
          if (coincides && other.text === glyph.text && Math.abs(other.size - glyph.size) <= down) {
            return true;
          }
        }
      }
    }
    return false;
  };

  for (const glyph of glyphs) {
    if (isCopy(glyph)) continue;
    const bucket = bucketOf(Math.floor(glyph.x / CELL), Math.floor(glyph.y / CELL), glyph);
    older[kept.push(glyph)] = newest[bucket];
    newest[bucket] = kept.length;
  }
  return kept;
}
