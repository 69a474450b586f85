import { matchAt, skip } from "../spans.ts";
import { isWordy } from "./shapes.ts";

/** The end of a line or of a page, with its hyphen or page number, and the next line's margin. */
const NEXT_LINE = /[-\\]? {0,2}\n(?:\n{0,2}\d{1,3}\n)?\n{0,2}[ \t]{0,16}(?:(?:>|#|\/\/) )?/y;
/** What follows a name or a word, and never the tail of a secret. */
const OWN_STATEMENT = /[:(\p{L}]| ?=(?![=\s])| = |\.[a-z]/uy;

export interface Piece {
  text: string;
  start: number;
  end: number;
}

/** The run of `alphabet` that opens the next line, if `end` is at the end of its own. */
export function pieceOnNextLine(text: string, end: number, alphabet: RegExp): Piece | undefined {
  const start = skip(NEXT_LINE, text, end);
  if (start === end) return undefined;
  const pieceEnd = skip(alphabet, text, start);
  if (pieceEnd === start || matchAt(OWN_STATEMENT, text, pieceEnd)) return undefined;
  return { text: text.slice(start, pieceEnd), start, end: pieceEnd };
}

/** Whether a piece is the rest of the secret above it, and not the first word of an ordinary line. */
export function looksLikeTail(text: string, piece: Piece): boolean {
  if (/^[\d./-]{1,4}$|^\d{2,4}[/-]\d\d[/-]\d{2,4}$|^[-=_.]+$/.test(piece.text)) return false;
  if (/^["`](?![\w])/.test(text.slice(piece.end, piece.end + 2))) return true;
  return piece.text.length >= 4 && !(isWordy(piece.text) && !/\d[a-z]|\d{3}/i.test(piece.text)) &&
    !/^[a-z]{4,6}$/.test(piece.text);
}
