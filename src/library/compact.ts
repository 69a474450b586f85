import type { CleanDocument } from "../safety/clean_document.ts";
import { type CleanText, linesOf } from "../safety/clean_text.ts";

export interface CompactPage {
  page: number;
  lines: { line: number; text: CleanText }[];
}

/** A document without the pages that the next one repeats, under its real page and line numbers. */
export function compactPages(document: CleanDocument): CompactPage[] {
  const pages = document.pages.map((page, index) => ({
    page: index + 1,
    lines: linesOf(page.text).map((text, at) => ({ line: at + 1, text })).filter(({ text }) => text !== ""),
  }));
  return pages.filter(({ lines }, index) => {
    const next = new Set(pages[index + 1]?.lines.map(({ text }) => text));
    return !lines.every(({ text }) => next.has(text));
  });
}
