import type { Layout } from "./figures.ts";
import { areaOf } from "./geometry.ts";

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

/** Whether there is any text beyond what gets stamped on a scan: page numbers, an app's name, a repeated line. */
export function hasOwnText(pages: readonly Layout[]): boolean {
  const written = pages.filter((page) => page.lines.length > 0);
  if (written.some((page) => !isPictured(page) || page.lines.length > MAX_STAMPS)) return true;
  const stampOf = (text: string): string => text.replace(/\d+/g, "");
  const stamps = written.map((page) => new Set(page.lines.map((line) => stampOf(line.text))));
  const isOnEveryPage = (text: string): boolean =>
    written.length >= Math.max(2, 0.8 * pages.length) && stamps.every((page) => page.has(stampOf(text)));
  return written.some(({ lines }) =>
    lines.some(({ text }) =>
      text.length > LONGEST_STAMP ||
      !(SCANNER_STAMP.test(text) || PAGE_NUMBER.test(text) || isOnEveryPage(text))
    )
  );
}
