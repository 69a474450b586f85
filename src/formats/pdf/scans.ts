import type { Layout } from "./figures.ts";
import { areaOf } from "./geometry.ts";
import type { Line } from "./lines.ts";

const SCANNER_STAMP =
  /cam ?scanner|adobe scan|tap ?scanner|genius scan|scanner pro|(?:scanned|digitalizad[oa]|escanead[oa]) (?:with|by|com|por|pelo|con)\b/i;
const PAGE_NUMBER =
  /^[\s\p{P}]*(?:(?:p[aá]g(?:ina|e)?|p|fls?|folha)\.? ?)?(?:\d+|[ivx]+)(?: ?(?:\/|de|of) ?\d+)?[\s\p{P}]*$/iu;
const LONGEST_STAMP = 160;
const MAX_STAMPS = 6;

/** Whether pictures fill much of the page. Some scanners cut theirs into strips. */
function isPictured({ marks, area }: Layout): boolean {
  return marks.reduce((sum, mark) => sum + (mark.kind === "picture" ? areaOf(mark) : 0), 0) >
    0.3 * areaOf(area);
}

function isStamp({ text }: Line): boolean {
  return text.length <= LONGEST_STAMP && (SCANNER_STAMP.test(text) || PAGE_NUMBER.test(text));
}

/** For each page, whether it is a picture whose only text, if any, was stamped on it or on every such page. */
export function scannedPages(pages: readonly Layout[]): boolean[] {
  const pictured = new Set(pages.filter(isPictured));
  const wordingOf = (line: Line): string => line.text.replace(/\d+/g, "");
  const sparse = [...pictured].filter((page) => page.lines.length <= MAX_STAMPS);
  const repeats = Map.groupBy(sparse.flatMap((page) => page.lines), wordingOf);
  const isRepeated = (line: Line): boolean =>
    repeats.get(wordingOf(line))!.length >= Math.max(2, 0.8 * pictured.size);
  const scans = new Set(
    sparse.filter((page) => page.lines.every((line) => isStamp(line) || isRepeated(line))),
  );
  return pages.map((page) => scans.has(page));
}
