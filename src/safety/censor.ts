/** Finds the secrets among words that have a place on a page, so that the place can be painted over. */

import { type Box, union } from "../formats/pdf/geometry.ts";
import { joinLines, type Line, textOf, type Word } from "../formats/pictures/words.ts";
import { clean } from "./clean.ts";
import { MASK } from "./secrets/mask.ts";

export interface Censored {
  /** With each secret masked, so they may be stored. */
  lines: Line[];
  covers: Box[];
}

/** A piece of a key: it mixes letters with digits, or follows a prefix such as `ghp_`. */
const KEY_PIECE = /^(?=.{0,200}\d)(?=.{0,200}[a-z])[\w-]{4}/i;
const OPEN_PREFIX = /[a-z][-_]$/;
/** `://user:password@host` with its `@` read as a letter, which runs the last two together. A port is shorter. */
const LOGIN_WITHOUT_AT = /:\/\/[^:/@[]{1,100}:[^/@?#]{8,200}(?=[/?#][^@]*$|$)/;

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

/**
 * Recognition may split a key in two or misplace the edge between words. So the pieces of a key are tried
 * together, and a cover runs from the word before a secret to the end of its line.
 */
export function censorRecognised(lines: readonly Line[]): Censored {
  const joined = lines.map(withKeysJoined).map(withLoginsMended);
  const [apart, together] = [lines, joined].map(maskedLines);
  const likeliest = lines.map((line, at) =>
    together[at].includes(MASK) && !apart[at].includes(MASK) ? joined[at] : line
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

function withKeysJoined(line: Line): Line {
  const words: Word[] = [];
  for (const word of line.words) {
    const last = words.at(-1);
    if (last && (KEY_PIECE.test(word.text) || OPEN_PREFIX.test(last.text.slice(-2)))) {
      words[words.length - 1] = { text: last.text + word.text, box: union(last.box, word.box) };
    } else words.push(word);
  }
  return { ...line, words };
}

function withLoginsMended(line: Line): Line {
  const mend = ({ text, box }: Word): Word => ({ text: text.replace(LOGIN_WITHOUT_AT, "$&@host"), box });
  return { ...line, words: line.words.map(mend) };
}
