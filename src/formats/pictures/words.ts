import { areaOf, type Box, intersection } from "../pdf/geometry.ts";
import { fromFractionsOf, transformed } from "./transform.ts";

export interface Word {
  text: string;
  /** In fractions of the picture or page as it is shown, so that it holds at any size. */
  box: Box;
}

export interface Line {
  words: Word[];
  /** Probably not text at all. Keep it out of the index, but still look for secrets in it. */
  isNoise?: boolean;
  /** In a table that was read column by column, the offset from this line to the next cell of its row. */
  nextCell?: number;
}

export const textOf = (line: Line): string => line.words.map((word) => word.text).join(" ");

export const joinLines = (lines: readonly Line[]): string => lines.map(textOf).join("\n");

/** Puts the cells of each row on one line, where the first of them stood. */
export function inRows(lines: readonly Line[]): Line[] {
  const later = new Set(lines.flatMap(({ nextCell }, at) => nextCell ? at + nextCell : []));
  const rowFrom = (at: number): Line => {
    const { nextCell, ...cell } = lines[at];
    if (!nextCell) return cell;
    const rest = rowFrom(at + nextCell);
    return { words: [...cell.words, ...rest.words], isNoise: cell.isNoise && rest.isNoise };
  };
  return lines.flatMap((_, at) => later.has(at) ? [] : rowFrom(at));
}

/** The boxes of the words that a stretch touches, in the text that they make with nothing between them. */
export function boxesOf(words: readonly Word[], start: number, end: number): Box[] {
  const boxes: Box[] = [];
  let offset = 0;
  for (const { text, box } of words) {
    if (offset < end && offset + text.length > start) boxes.push(box);
    offset += text.length;
  }
  return boxes;
}

/** Moves lines that were read in a part of a page to their place on the page. */
export function placeLines(lines: readonly Line[], part: Box): Line[] {
  const matrix = fromFractionsOf(part);
  const place = ({ text, box }: Word): Word => ({ text, box: transformed(box, matrix) });
  return lines.map((line) => ({ ...line, words: line.words.map(place) }));
}

/** Drops the recognised lines that repeat the page's own, as a title's shadow or a scan over its text does. */
export function withoutRepeats(recognised: readonly Line[], own: readonly Line[]): Line[] {
  const ownWords = Map.groupBy(own.flatMap((line) => line.words), (word) => word.text.toLowerCase());
  const isRepeat = ({ text, box }: Word): boolean =>
    ownWords.get(text.toLowerCase())?.some((word) => areaOf(intersection(word.box, box)) > 0) ?? false;
  return recognised.filter(({ words }) => words.filter(isRepeat).length < words.length / 2);
}
