import type { PDFDocumentProxy } from "unpdf/pdfjs";
import type { Heading } from "../document.ts";
import { oneLine, toNfc } from "../normalize.ts";
import { addHeading, MAX_TITLE } from "../outline.ts";
import type { Layout } from "./figures.ts";
import { type Box, median } from "./geometry.ts";
import type { Line } from "./lines.ts";

type Bookmark = NonNullable<Awaited<ReturnType<PDFDocumentProxy["getOutline"]>>>[number];

const MAX_BOOKMARKS = 5000;
const MAX_LEVEL = 8;
const STANDS_OUT = 1.12;
const SHORT_LINE = 80;

/** What presentation programs call a slide for want of its title. */
const NUMBERED_SLIDE = /^(?:slide|diapositivo|página|page)(?: n[úu]mero| number)? ?\d+(?::\s*|$)/i;

const keyOf = (text: string): string => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}]/gu, "");

/** A title or a label, which the file's author could have filled with anything, as one line of plain text. */
export function tidy(text: string): string {
  return toNfc(oneLine(text.toWellFormed().replace(/\p{Cc}/gu, " ")));
}

async function pageOf(pdf: PDFDocumentProxy, { dest }: Bookmark): Promise<number | undefined> {
  const target = (typeof dest === "string" ? await pdf.getDestination(dest) : dest)?.[0];
  if (target === undefined || target === null) return undefined;
  return (typeof target === "number" ? target : await pdf.getPageIndex(target)) + 1;
}

/** The line that shows a title, whole or, where it wraps, its start. Headers repeat titles in smaller type. */
function lineShowing(title: string, lines: readonly Line[]): number {
  const key = keyOf(title);
  let best: { line: number; size: number } | undefined;
  for (const [index, { text, size }] of lines.entries()) {
    if (text.length > MAX_TITLE || size <= (best?.size ?? 0)) continue;
    const shown = keyOf(text);
    const matches = (shown.endsWith(key) && shown.length <= key.length + 10) ||
      (shown.length >= 10 && key.startsWith(shown));
    if (key && matches) best = { line: index + 1, size };
  }
  return best?.line ?? 1;
}

async function bookmarksOf(pdf: PDFDocumentProxy, pages: readonly Layout[]): Promise<Heading[]> {
  const headings: Heading[] = [];
  const visit = async (bookmarks: readonly Bookmark[], level: number): Promise<void> => {
    for (const bookmark of bookmarks) {
      if (headings.length >= MAX_BOOKMARKS) return;
      const title = tidy(bookmark.title).replace(NUMBERED_SLIDE, "");
      const page = await pageOf(pdf, bookmark).catch(() => undefined);
      if (title.length <= MAX_TITLE && page && pages[page - 1]) {
        addHeading(headings, title, level, lineShowing(title, pages[page - 1].lines), page);
      }
      if (level < MAX_LEVEL) await visit(bookmark.items, level + 1);
    }
  };
  await visit(await pdf.getOutline().catch(() => null) ?? [], 1);
  return headings.sort((a, b) => a.page - b.page || a.line - b.line);
}

const largestOf = (lines: readonly Line[]): Line | undefined =>
  lines.reduce<Line | undefined>(
    (best, line) => line.size > 1.03 * (best?.size ?? 0) ? line : best,
    undefined,
  );

/** The line at the top of a slide, or the largest of a page where it stands out from the body. */
function titleLineOf(lines: readonly Line[], area: Box, bodySize: number): Line | undefined {
  const top = largestOf(
    area.right > area.bottom ? lines.filter((line) => line.bottom < 0.25 * area.bottom) : [],
  );
  if (top && top.size >= 0.95 * bodySize) return top;
  const largest = largestOf(lines);
  return largest && largest.size >= STANDS_OUT * bodySize ? largest : undefined;
}

function pageTitlesOf(pages: readonly Layout[]): Heading[] {
  const bodySize = median(pages.flatMap((page) => page.lines.map((line) => line.size)));
  const titlesBy = (pick: (worded: Line[], area: Box) => Line | undefined): Heading[] => {
    const headings: Heading[] = [];
    for (const [index, { lines, area }] of pages.entries()) {
      // A portrait page's top edge holds its running header.
      const edge = area.right > area.bottom || index === 0 ? 0 : 0.07 * area.bottom;
      const first = pick(lines.filter((line) => line.bottom > edge && /\p{L}{2}/u.test(line.text)), area);
      if (!first) continue;
      const at = lines.indexOf(first);
      const next = lines[at + 1];
      const wraps = first.size >= STANDS_OUT * bodySize && Math.abs(next?.size - first.size) < 0.1 &&
        Math.abs(next.bottom - first.bottom) < 1.5 * first.size;
      const title = tidy(wraps ? `${first.text} ${next.text}` : first.text);
      if (title !== headings.at(-1)?.title) addHeading(headings, title, 1, at + 1, index + 1);
    }
    return headings;
  };
  const titles = titlesBy((worded, area) => titleLineOf(worded, area, bodySize));
  return titles.length > 0
    ? titles
    : titlesBy(([first]) => first?.text.length <= SHORT_LINE ? first : undefined);
}

/** The bookmarks, or else each page's title where it differs from the one before. */
export async function outlineOf(pdf: PDFDocumentProxy, pages: readonly Layout[]): Promise<Heading[]> {
  const bookmarks = await bookmarksOf(pdf, pages);
  return bookmarks.length > 0 ? bookmarks : pageTitlesOf(pages);
}
