import { type Box, heightOf, median, middleOf } from "../../pdf/geometry.ts";
import type { Paragraph, ScoredWord } from "./tesseract.ts";

type Words = ScoredWord[];

/** Two lines side by side, and where the gap between them starts and ends. */
interface Pair {
  left: Words;
  right: Words;
  gap: { from: number; to: number };
}

/** A line of no more words than this is a cell, where a column of prose has more. */
const CELL_WORDS = 2;
/** A diagram has a label or two beside its caption, and an exam in two columns has many short lines, but not so many. */
const TABLE = { fewestRows: 3, shareWithCell: 0.8 };

/**
 * Tesseract reads whatever is aligned as columns, one after the other. In a table or in code, that parts each
 * value from its name, and a password from the word that gives it away. This puts such rows back together.
 */
export function restoreRows(paragraphs: readonly Paragraph[]): Paragraph[] {
  const pairs = pairsIn(paragraphs.flat().filter(isContent));
  const next = new Map(
    pairs.filter((pair) => isInTable(pair, pairs)).map(({ left, right }) => [left, right]),
  );
  const moved = new Set(next.values());
  const rowFrom = (words?: Words): Words => words ? [...words, ...rowFrom(next.get(words))] : [];
  return paragraphs.map((lines) => lines.filter((words) => !moved.has(words)).map(rowFrom));
}

/** Specks and rules in a margin line up too. */
const isContent = (words: Words): boolean => words.some(({ text }) => /[\p{L}\p{N}=]/u.test(text));

function pairsIn(lines: readonly Words[]): Pair[] {
  const placed = lines.map((words) => ({ words, box: boxOf(words) })).sort((a, b) => a.box.left - b.box.left);
  const taken = new Set<Words>();
  return placed.flatMap(({ words: right, box }) => {
    const left = placed.findLast((other) => isLeftOf(other.box, box));
    if (!left || taken.has(left.words)) return [];
    taken.add(left.words);
    return { left: left.words, right, gap: { from: left.box.right, to: box.left } };
  });
}

/** By medians, since one word's box can be twice as tall as its line. */
function boxOf(words: Words): Box {
  return {
    left: words[0].box.left,
    right: words[words.length - 1].box.right,
    top: median(words.map(({ box }) => box.top)),
    bottom: median(words.map(({ box }) => box.bottom)),
  };
}

function isLeftOf(a: Box, b: Box): boolean {
  const isLevel = Math.abs(middleOf(a).y - middleOf(b).y) < Math.max(heightOf(a), heightOf(b)) / 2;
  return isLevel && a.left < b.left && a.right <= b.left;
}

/** Judged by all the pairs across the same gutter, since a paragraph of prose may well end in a word or two. */
function isInTable({ gap }: Pair, pairs: readonly Pair[]): boolean {
  const rows = pairs.filter((other) => other.gap.from <= gap.to && other.gap.to >= gap.from);
  const withCell = rows.filter(({ left, right }) => Math.min(left.length, right.length) <= CELL_WORDS);
  return withCell.length >= TABLE.fewestRows && withCell.length >= TABLE.shareWithCell * rows.length;
}
