import type { Heading } from "./document.ts";
import { addHeading, forEachLine, MAX_TITLE } from "./outline.ts";

const MAX_FRONT_MATTER = 16_384;

/** ATX and setext headings outside code, maths, comments and front matter, after the front matter's title. */
export function markdownOutline(text: string): Heading[] {
  const outline: Heading[] = [];
  const frontMatter = frontMatterOf(text);
  const titleAt = frontMatter.findIndex((line) => /^(?:title|t[ií]tulo) ?[:=]/i.test(line));
  if (titleAt >= 0) addHeading(outline, frontMatterValue(frontMatter, titleAt), 1, titleAt + 1);

  let closes: ((line: string) => boolean) | undefined;
  let paragraph = "";
  let paragraphLines = 0;
  forEachLine(text, (whole, number) => {
    if (number <= frontMatter.length) return;
    const line = whole.slice(0, MAX_TITLE + 1);
    if (closes) {
      if (closes(whole)) closes = undefined;
      return;
    }
    closes = blockOpenedBy(whole);
    const atx = /^ {0,3}(#{1,6})[ \t\u00a0]/.exec(line);
    const underlined = paragraphLines > 0 && /^ {0,3}(?:=+|-{2,})[ \t]*$/.test(line);
    if (atx && whole === line) {
      addHeading(outline, bareTitle(line.slice(atx[0].length)), atx[1].length, number);
    } else if (
      underlined && paragraphLines === 1 && !/^(?: {4}|\t| *(?:[-*+>|<]|\d+[.)] ))/.test(paragraph)
    ) {
      addHeading(outline, paragraph, line.includes("=") ? 1 : 2, number - 1);
    }
    paragraphLines = closes || atx || underlined || line.trim() === "" ? 0 : paragraphLines + 1;
    paragraph = line;
  });
  return outline;
}

/** Its lines, delimiters included. It is not parsed as YAML, so a mistake in it costs nothing. */
function frontMatterOf(text: string): string[] {
  if (!text.startsWith("---") && !text.startsWith("+++")) return [];
  const lines = text.slice(0, MAX_FRONT_MATTER).split("\n");
  if (lines[0].trim().length !== 3) return [];
  const end = lines.findIndex((line, at) => at > 0 && /^(?:---|\.\.\.|\+\+\+)\s*$/.test(line));
  // A note may also open with a rule, or with front matter that was never closed.
  const inside = lines.slice(1, end < 0 ? undefined : end);
  if (!/^[\p{L}_][\p{L}\w -]{0,60}[:=]/u.test(inside.find((line) => /^[^#\s]/.test(line)) ?? "")) return [];
  const heading = inside.findIndex((line, at) => line.startsWith("#") && (end < 0 || inside[at - 1] === ""));
  if (heading >= 0) return lines.slice(0, heading + 1);
  return lines.slice(0, (end < 0 ? lines.indexOf("") : end) + 1);
}

function frontMatterValue(lines: string[], at: number): string {
  const value = lines[at].slice(lines[at].search(/[:=]/) + 1).trim();
  if (/^(?:[>|][+-]?)?$/.test(value)) return /^\s/.test(lines[at + 1] ?? "") ? lines[at + 1] : "";
  return value.replace(/^(["'])(.*)\1$/, "$2");
}

/** For a line that opens a block with no headings in it, the test of the line that closes it. */
function blockOpenedBy(line: string): ((line: string) => boolean) | undefined {
  const opening = /^[ \t]{0,12}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?(`{3,99}|~{3,99}|\$\$|<!--)/.exec(line);
  if (!opening) return undefined;
  const [{ length }, mark] = opening;
  if (mark === "<!--") return line.includes("-->") ? undefined : (next) => next.includes("-->");
  if (line.includes(mark === "$$" ? mark : mark[0], length)) return undefined;
  if (mark === "$$") return (next) => next.includes(mark) || next === "";
  return (next) => next.trimStart().startsWith(mark) && !/[^\s`~]/.test(next);
}

function bareTitle(title: string): string {
  return title.trim().replace(/ \{[#.][^{}]*\}$/, "").replace(/(?:^| )#+$/, "").replace(
    /^\*\*([^*]+)\*\*$/,
    "$1",
  );
}
