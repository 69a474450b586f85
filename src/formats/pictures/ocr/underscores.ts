import { type Box, heightOf, union, widthOf } from "../../pdf/geometry.ts";
import type { Paragraph, ScoredWord } from "./tesseract.ts";

/** How a letter stands beside an underscore, in the underscore's widths. A descender reaches a little below it. */
const NEIGHBOUR = { minHeight: 0.6, maxHeight: 2.2, maxGap: 0.5, maxAbove: 0.55, maxBelow: 0.3 };

/**
 * Tesseract takes each word from the more confident of its models, and the Portuguese one confidently reads
 * `load_dotenv` as two words. This joins the words that have an underscore between them among the shapes.
 */
export function restoreUnderscores(paragraphs: readonly Paragraph[], shapes: readonly Box[]): Paragraph[] {
  const bars = shapes.filter((box) => widthOf(box) >= 3 * heightOf(box));
  const restore = (words: ScoredWord[]): ScoredWord[] => {
    const joined: ScoredWord[] = [];
    for (const word of words) {
      const last = joined.at(-1);
      if (last && bars.some((bar) => isAtStartOf(word.box, bar) && isBetweenLetters(bar, shapes))) {
        joined[joined.length - 1] = join(last, word);
      } else joined.push(word);
    }
    return joined;
  };
  return paragraphs.map((lines) => lines.map(restore));
}

/** A word's box may or may not take in the bar before it. */
function isAtStartOf(word: Box, bar: Box): boolean {
  const reach = NEIGHBOUR.maxGap * widthOf(bar);
  return word.left >= bar.left - reach && word.left <= bar.right + reach &&
    bar.top >= (word.top + word.bottom) / 2 && bar.top <= word.bottom + NEIGHBOUR.maxAbove * widthOf(bar);
}

/** Judged by the shapes, since Tesseract's boxes can be twice as tall as their words. */
function isBetweenLetters(bar: Box, shapes: readonly Box[]): boolean {
  const width = widthOf(bar);
  const isBeside = (letter: Box, gap: number): boolean =>
    Math.abs(gap) <= NEIGHBOUR.maxGap * width &&
    heightOf(letter) >= NEIGHBOUR.minHeight * width && heightOf(letter) <= NEIGHBOUR.maxHeight * width &&
    letter.bottom >= bar.top - NEIGHBOUR.maxAbove * width &&
    letter.bottom <= bar.bottom + NEIGHBOUR.maxBelow * width;
  return shapes.some((letter) => isBeside(letter, bar.left - letter.right)) &&
    shapes.some((letter) => isBeside(letter, letter.left - bar.right));
}

function join(before: ScoredWord, after: ScoredWord): ScoredWord {
  const hasUnderscore = before.text.endsWith("_") || after.text.startsWith("_");
  return {
    text: before.text + (hasUnderscore ? "" : "_") + after.text,
    box: union(before.box, after.box),
    confidence: (before.confidence + after.confidence) / 2,
  };
}
