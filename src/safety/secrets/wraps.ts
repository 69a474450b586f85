import { matchAt, skip } from "../spans.ts";
import { isWordy } from "./shapes.ts";

/** The end of a line, with its hyphen, and the next line's margin. */
const NEXT_LINE = /[-\\]? {0,2}\n{1,3}[ \t]{0,16}(?:(?:>|#|\/\/) )?/y;
const PAGE_NUMBER = /\d{1,3}\n{1,3}(?=[\w.-]{8})/y;
/** What follows a name or a word, and never the tail of a secret. */
const OWN_STATEMENT = /[:(\p{L}]| ?=(?![=\s])| = |\.[a-z]/uy;

export interface Piece {
  text: string;
  start: number;
  end: number;
}

/** The run of `alphabet` that opens the next line, if `end` is at the end of its own. */
export function pieceOnNextLine(text: string, end: number, alphabet: RegExp): Piece | undefined {
  const lineStart = skip(NEXT_LINE, text, end);
  if (lineStart === end) return undefined;
  const start = skip(PAGE_NUMBER, text, lineStart);
  const pieceEnd = skip(alphabet, text, start);
  if (pieceEnd === start || matchAt(OWN_STATEMENT, text, pieceEnd)) return undefined;
  return { text: text.slice(start, pieceEnd), start, end: pieceEnd };
}

/** Whether a piece is the rest of the secret above it, and not the first word of an ordinary line. */
export function looksLikeTail(text: string, piece: Piece): boolean {
  if (/^[\d./-]{1,4}$|^\d{2,4}[/-]\d\d[/-]\d{2,4}$|^[-=_.]+$/.test(piece.text)) return false;
  if (/^["`](?![\w])/.test(text.slice(piece.end, piece.end + 2))) return true;
  if (/^(?:.{1,3}|[a-z]{4,6})$/.test(piece.text)) return false;
  return !isWordy(piece.text) || /\d[a-zA-Z]|\d{3}|[a-z][A-Z][a-z]?[A-Z]|[A-Z]{3}[a-z]/.test(piece.text);
}
