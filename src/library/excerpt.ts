import type { CleanDocument } from "../safety/clean_document.ts";
import { type CleanText, linesOf, sliceClean } from "../safety/clean_text.ts";
import { compactPages } from "./compact.ts";

/** 1-based and inclusive. An open end is `Infinity`. */
export interface Range {
  from: number;
  to: number;
}

export interface Place {
  page: number;
  line: number;
  column: number;
}

export interface ExcerptRequest {
  pages: Range;
  /** Of the first page. */
  lines?: Range;
  /** Of the first line. */
  column?: number;
  compact?: boolean;
  /** In characters, as JSON would write them. */
  budget: number;
}

export interface ExcerptPage {
  page: number;
  lines: { line: number; text: CleanText }[];
}

export interface Excerpt {
  pages: ExcerptPage[];
  /** Where the part that was asked for goes on, if it did not fit. */
  next?: Place;
}

/** What a line's number and a page's header take in a reply. */
const LINE_COST = 2;
const PAGE_COST = 60;

/** As much of a request as fits, ending on a page's edge if it can, else on a line's. */
export function excerptOf(document: CleanDocument, request: ExcerptRequest): Excerpt {
  const pages: ExcerptPage[] = [];
  let room = request.budget;
  for (const { page, lines } of wantedPages(document, request)) {
    const shown: ExcerptPage["lines"] = [];
    room -= PAGE_COST;
    for (const { line, text: whole } of lines) {
      const isFirst = pages.length === 0 && shown.length === 0;
      const column = isFirst ? request.column ?? 1 : 1;
      const text = sliceClean(whole, column - 1);
      const cost = text.length > room
        ? Infinity
        : JSON.stringify(text).length + String(line).length + LINE_COST;
      if (cost > room) {
        if (pages.length > 0) return { pages, next: { page, line: 1, column: 1 } };
        // A line that fits no reply starts here; one that fits the next is left whole.
        if (!isFirst && text.length < request.budget / 2) {
          return { pages: [{ page, lines: shown }], next: { page, line, column } };
        }
        const start = fittingStart(text, room);
        if (start !== "") shown.push({ line, text: start });
        return { pages: [{ page, lines: shown }], next: { page, line, column: column + start.length } };
      }
      room -= cost;
      shown.push({ line, text });
    }
    if (room < 0 && pages.length > 0) return { pages, next: { page, line: 1, column: 1 } };
    pages.push({ page, lines: shown });
  }
  return { pages };
}

/** A final line break ends the last line and starts none. */
export function pageLines(text: CleanText): CleanText[] {
  const lines = linesOf(text);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

function* wantedPages(
  document: CleanDocument,
  { pages, lines, compact }: ExcerptRequest,
): Generator<{ page: number; lines: Iterable<ExcerptPage["lines"][number]> }> {
  const isWanted = (page: number, line: number): boolean =>
    !lines || page !== pages.from || (line >= lines.from && line <= lines.to);
  if (compact) {
    // Compacted within the range, so that an overlay is not left out for a page that will not be shown.
    const part = { ...document, pages: document.pages.slice(pages.from - 1, pages.to) };
    for (const compacted of compactPages(part)) {
      const page = compacted.page + pages.from - 1;
      yield { page, lines: compacted.lines.filter(({ line }) => isWanted(page, line)) };
    }
    return;
  }
  for (let page = pages.from; page <= Math.min(pages.to, document.pages.length); page++) {
    const numbered = pageLines(document.pages[page - 1].text).values().map((text, at) => ({
      line: at + 1,
      text,
    }));
    const isShown = (text: string): boolean => !document.sparse || text.trim() !== "";
    yield { page, lines: numbered.filter(({ line, text }) => isWanted(page, line) && isShown(text)) };
  }
}

function fittingStart(text: CleanText, room: number): CleanText {
  let length = Math.max(0, Math.min(text.length, room - PAGE_COST));
  const excess = (): number => JSON.stringify(text.slice(0, length)).length - room;
  while (length > 0 && excess() > 0) length -= Math.ceil(excess() / 2);
  // Ending after a space keeps a word whole.
  const space = text.lastIndexOf(" ", length - 1);
  return sliceClean(text, 0, length < text.length && space > length - 100 && space > 0 ? space + 1 : length);
}
