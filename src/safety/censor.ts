/** Finds the secrets among words that have a place on a page, so that the place can be painted over. */

import { type Box, union } from "../formats/pdf/geometry.ts";
import { inRows, joinLines, type Line, textOf, type Word } from "../formats/pictures/words.ts";
import { clean } from "./clean.ts";
import { findKeyLines } from "./key_lines.ts";
import { afterLineNumber, mended } from "./misreadings.ts";
import { MASK } from "./secrets/mask.ts";

export interface Censored {
  /** With each secret masked, so they may be stored. */
  lines: Line[];
  covers: Box[];
}

/** For a page's own text, whose words and boxes are exact. */
export function censorOwn(lines: readonly Line[]): Censored {
  return censor(lines, ({ words }, masked) => {
    const [from, fromEnd] = [
      sharedWords(words, masked),
      sharedWords(words.toReversed(), masked.toReversed()),
    ];
    const to = Math.max(from + 1, words.length - fromEnd);
    const secret = {
      text: masked.slice(from, masked.length - fromEnd).join(" "),
      box: boxAround(words.slice(from, to)),
    };
    return { words: words.toSpliced(from, to - from, secret), cover: secret.box };
  });
}

/** Looks down the columns, where a key may wrap, and then along the rows, where a value follows its name. */
export function censorRecognised(lines: readonly Line[]): Censored {
  const byColumn = censorMisread(lines);
  const byRow = censorMisread(inRows(byColumn.lines));
  const rest = censorRestOfKeys(byRow.lines);
  return { lines: rest.lines, covers: [...byColumn.covers, ...byRow.covers, ...rest.covers] };
}

/**
 * Tries each line as it was read, then mended, then without an editor's margin, and keeps the first that shows a secret.
 * The edges between recognised words may be misplaced, so a cover runs from the word before a secret to the line's end.
 */
function censorMisread(lines: readonly Line[]): Censored {
  const guesses = [lines, lines.map(mended), lines.map(afterLineNumber)]
    .map((guess) => ({ lines: guess, masked: maskedLines(guess) }));
  const likeliest = lines.map((line, at) =>
    guesses.find(({ masked }) => masked[at].includes(MASK))?.lines[at] ?? line
  );
  return censor(likeliest, ({ words }, masked) => {
    const from = sharedWords(words, masked);
    const text = masked.slice(from).join(" ").split(MASK)[0] + MASK;
    return {
      words: [...words.slice(0, from), { text, box: boxAround(words.slice(from)) }],
      cover: boxAround(words.slice(Math.max(0, from - 1))),
    };
  });
}

function censorRestOfKeys(lines: readonly Line[]): Censored {
  const isInKey = findKeyLines(lines.map(textOf));
  const covers: Box[] = [];
  const censored = lines.map((line, at) => {
    if (!isInKey[at] || textOf(line).includes(MASK)) return line;
    const box = boxAround(line.words);
    covers.push(box);
    return { ...line, words: [{ text: MASK, box }] };
  });
  return { lines: censored, covers };
}

function censor(
  lines: readonly Line[],
  mask: (line: Line, maskedWords: string[]) => { words: Word[]; cover: Box },
): Censored {
  const masked = maskedLines(lines);
  const covers: Box[] = [];
  const censored = lines.map((line, at) => {
    if (!masked[at].includes(MASK) || masked[at] === textOf(line)) return line;
    const { words, cover } = mask(line, masked[at].split(" "));
    covers.push(cover);
    return { ...line, words };
  });
  return { lines: censored, covers };
}

function maskedLines(lines: readonly Line[]): string[] {
  return clean(joinLines(lines)).text.split("\n");
}

/** How many words masking left alone at the start. Never all of them. */
function sharedWords(words: readonly Word[], masked: readonly string[]): number {
  return words.findIndex(({ text }, at) => text !== masked[at] || at === words.length - 1);
}

function boxAround(words: readonly Word[]): Box {
  return words.map(({ box }) => box).reduce(union);
}
