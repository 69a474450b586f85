import type { Heading } from "./document.ts";
import { oneLine, toNfc } from "./normalize.ts";

/** Anything longer is a paragraph in a heading's style. It is left out, because a cut could split a secret. */
export const MAX_TITLE = 400;
const MAX_HEADINGS = 100_000;

/** Adds a heading, unless it is empty, overlong or one too many. Its words stay in the text either way. */
export function addHeading(outline: Heading[], title: string, level: number, line: number, page = 1): void {
  if (title.length > MAX_TITLE || outline.length >= MAX_HEADINGS) return;
  const tidy = toNfc(oneLine(title));
  if (tidy) outline.push({ title: tidy, level, page, line });
}

/** Visits each line with its 1-based number, without holding them all. */
export function forEachLine(text: string, visit: (line: string, number: number) => void): void {
  for (let start = 0, number = 1; start <= text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    visit(text.slice(start, end), number);
    start = end + 1;
  }
}
