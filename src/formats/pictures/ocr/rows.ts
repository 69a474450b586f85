import { type Box, heightOf, median, middleOf } from "../../pdf/geometry.ts";
import { type Line, textOf } from "../words.ts";

/** Two lines side by side, and where the gap between them starts and ends. */
interface Pair {
  left: Line;
  right: Line;
  gap: { from: number; to: number };
}

/** The most words that a table's row has on each side of a gap. Prose and code have more. */
const MOST_WORDS = { name: 5, value: 2 };
/** A diagram has a label or two side by side, and a page in two columns has some short lines. Neither is a table. */
const TABLE = { fewestRows: 3, shareOfPairs: 0.8 };
/** `a)`, `(B)`, `2.` or a dash opens an item of a list that stands beside another, as on an exam in two columns. */
const LIST_ITEM = /^(?:\(?[a-z\d]{1,2}[).]|[-–•*]) /i;

/**
 * Tesseract reads whatever is aligned as columns, one after the other. In a table or in code, that parts each
 * value from its name, and a password from the word that gives it away. This links the cells of such rows.
 * The lines must lie level.
 */
export function linkRows(lines: readonly Line[]): Line[] {
  const pairs = pairsIn(lines.filter(isContent));
  const rightOf = new Map(
    pairs.filter((pair) => isInTable(pair, pairs)).map(({ left, right }) => [left, right]),
  );
  return lines.map((line, at) => {
    const right = rightOf.get(line);
    return right ? { ...line, nextCell: lines.indexOf(right) - at } : line;
  });
}

/** Specks and rules in a margin line up too. */
const isContent = (line: Line): boolean => /[\p{L}\p{N}=]/u.test(textOf(line));

/** Each line with the nearest one on its left, unless a nearer line has taken that one. */
function pairsIn(lines: readonly Line[]): Pair[] {
  const placed = lines.map((line) => ({ line, box: boxOf(line) })).sort((a, b) => a.box.left - b.box.left);
  const taken = new Set<Line>();
  return placed.flatMap(({ line: right, box }, at) => {
    const left = placed.slice(0, at).findLast((other) => isLeftOf(other.box, box));
    if (!left || taken.has(left.line)) return [];
    taken.add(left.line);
    return { left: left.line, right, gap: { from: left.box.right, to: box.left } };
  });
}

/** By medians, since one word's box can be twice as tall as its line. */
function boxOf({ words }: Line): Box {
  return {
    left: words[0].box.left,
    right: words[words.length - 1].box.right,
    top: median(words.map(({ box }) => box.top)),
    bottom: median(words.map(({ box }) => box.bottom)),
  };
}

function isLeftOf(a: Box, b: Box): boolean {
  const isLevel = Math.abs(middleOf(a).y - middleOf(b).y) < Math.max(heightOf(a), heightOf(b)) / 2;
  return isLevel && a.right <= b.left;
}

/** Judged by all the pairs across the same gutter, since a paragraph of prose may well end in a word or two. */
function isInTable({ gap }: Pair, pairs: readonly Pair[]): boolean {
  const across = pairs.filter((other) => other.gap.from <= gap.to && other.gap.to >= gap.from);
  const rows = across.filter(isNameAndValue).length;
  return rows >= TABLE.fewestRows && rows >= TABLE.shareOfPairs * across.length;
}

/** An editor's line numbers name nothing, and what stands beside its list of files is more than a value. */
function isNameAndValue({ left, right }: Pair): boolean {
  if (LIST_ITEM.test(textOf(right))) return false;
  if (/[:=]$/.test(textOf(left)) || textOf(right).startsWith("=")) return true;
  return /\p{L}/u.test(textOf(left)) && left.words.length <= MOST_WORDS.name &&
    right.words.length <= MOST_WORDS.value && !textOf(right).includes(": ");
}
