/** What recognition does to a secret that would hide it from the masking of ordinary text. */

import { union } from "../formats/pdf/geometry.ts";
import type { Line, Word } from "../formats/pictures/words.ts";

/** A piece of a key: it mixes letters with digits, or follows a prefix such as `ghp_`. */
const KEY_PIECE = /^(?=.{0,200}\d)(?=.{0,200}[a-z])[\w-]{4}/i;
const OPEN_PREFIX = /[a-z][-_]$/;
/**
 * `://user:password@host` with its `@` read as a letter, which runs the last two together.
 * A port is no password, nor is the path after a drive letter.
 */
const LOGIN_WITHOUT_AT =
  /:\/\/[^:/@[]{1,100}:(?!\d{1,5}[^a-z\d]|port(?:a|_?number)?\b|\\)[^/@?#]{8,200}(?![^/?#]|.{0,200}@)/i;
/** A URL cut off after its `//`, or before its password. */
const OPEN_URL = /\/\/(?:[^:/]+:)?$/;

/** The line with split keys and URLs put together again. Only a guess, for finding secrets: it may be nonsense. */
export function mended(line: Line): Line {
  const words: Word[] = [];
  for (const word of line.words) {
    const last = words.at(-1);
    if (last && belongTogether(last.text, word.text)) {
      words[words.length - 1] = { text: last.text + word.text, box: union(last.box, word.box) };
    } else words.push(word);
  }
  // Any host will do: it only has to be there for the password before it to be seen.
  const withHost = ({ text, box }: Word): Word => ({ text: text.replace(LOGIN_WITHOUT_AT, "$&@host"), box });
  return { ...line, words: words.map(withHost) };
}

function belongTogether(before: string, after: string): boolean {
  const end = before.slice(-60);
  const endsInPort = /:\d+$/.test(end) && !after.includes("@");
  if (endsInPort) return false;
  return /^(?::|\/\/)/.test(after) || OPEN_URL.test(end) || KEY_PIECE.test(after) || OPEN_PREFIX.test(end);
}

/** In a screenshot of an editor, a line of code may be read as one with its number and the list of files beside it. */
export function afterLineNumber(line: Line): Line {
  const number = line.words.slice(0, -1).findIndex(({ text }) => /^\d{1,4}$/.test(text));
  return { ...line, words: line.words.slice(number + 1) };
}
