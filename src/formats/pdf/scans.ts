import type { Layout } from "./figures.ts";
import { areaOf } from "./geometry.ts";
import type { Line } from "./lines.ts";

const SCANNER_STAMP =
  /cam ?scanner|adobe scan|tap ?scanner|genius scan|scanner pro|(?:scanned|digitalizad[oa]|escanead[oa]) (?:with|by|com|por|pelo|con)\b/i;
const PAGE_NUMBER =
  /^[\s\p{P}]*(?:(?:p[aá]g(?:ina|e)?|p|fls?|folha)\.? ?)?(?:\d+|[ivx]+)(?: ?(?:\/|de|of) ?\d+)?[\s\p{P}]*$/iu;
const LONGEST_STAMP = 160;
const MAX_STAMPS = 3;

/** Whether pictures fill much of the page. Some scanners cut theirs into strips. */
function isPictured({ marks, area }: Layout): boolean {
  return marks.reduce((sum, mark) => sum + (mark.kind === "picture" ? areaOf(mark) : 0), 0) >
    0.3 * areaOf(area);
}

function isStamp({ text }: Line): boolean {
  return text.length <= LONGEST_STAMP && (SCANNER_STAMP.test(text) || PAGE_NUMBER.test(text));
}

/** Whether a page is a picture with no text but a page number or a scanner app's name. */
export function isScan(page: Layout): boolean {
  return page.lines.length <= MAX_STAMPS && isPictured(page) && page.lines.every(isStamp);
}

/** Whether there is any text beyond what gets stamped on a scan, such as one line repeated on every page. */
export function hasOwnText(pages: readonly Layout[]): boolean {
  const written = pages.filter((page) => page.lines.length > 0);
  if (written.some((page) => page.lines.length > MAX_STAMPS || !isPictured(page))) return true;
  const lines = written.flatMap((page) => page.lines).filter((line) => !isStamp(line));
  const wordings = Map.groupBy(lines, (line) => line.text.replace(/\d+/g, ""));
  return wordings.values().some((repeats) => repeats.length < Math.max(2, 0.8 * pages.length));
}
