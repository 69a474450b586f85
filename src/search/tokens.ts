import { IDEOGRAPH, kindAt, LETTER, SYMBOL, wordAround } from "./characters.ts";
import { fold } from "./fold.ts";
import { ACCENTED_NOUNS } from "./stop_words.ts";

/** Stands for text that has no words to index, such as base64. No folded text holds this character. */
export const OPAQUE = "…";

const LONGEST_WORD = 128;
const ENCODED_DATA = /(?<![a-z0-9+/=])[a-z0-9+/=]{129,}/g;
const COMPOUND_GAP = /^(?:-\s*|_+)$/;
const FORMULA_GAP = /^(?:-\s*|[_^{}]+)$/;
const ACRONYM = /(?<![\wÀ-ÿ])[A-Z]{2}(?![\wÀ-ÿ])/g;
const HAS_PARTS = /[a-zß-ÿ][A-ZÀ-Þ]|[A-Z]{2}[a-z]{2}|[A-Za-z]{2}\d|\d[A-Za-z]{3}/g;
const BETWEEN_PARTS = /(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=\D)(?=\d)|(?<=\d)(?=\D)/;
/** Nearly every passage has these, so they would narrow no search. */
const COMMON_SYMBOLS = ".,-_:()'\"/";

export interface Scan {
  folded: string;
  words: string[];
  /** Where each word starts in `folded`. */
  starts: number[];
  /** The distinct symbols and pairs of adjacent symbols. */
  symbols: Set<string>;
}

export function scan(folded: string): Scan {
  const found: Scan = { folded, words: [], starts: [], symbols: new Set() };
  for (let start = 0, end = 1; start < folded.length; start = end++) {
    const kind = kindAt(folded, start);
    if (kind === LETTER || kind === SYMBOL) { while (kindAt(folded, end) === kind) end++; }
    if (kind === SYMBOL) addSymbols(folded.slice(start, end), found.symbols);
    else if (kind === LETTER || kind === IDEOGRAPH) {
      found.words.push(folded.slice(start, end));
      found.starts.push(start);
    }
  }
  return found;
}

/** SQLite splits tokens at ASCII symbols and folds ASCII capitals, but leaves their full-width twins alone. */
function fullWidth(character: string): string {
  return character < "\x7f" ? String.fromCharCode(character.charCodeAt(0) + 0xfee0) : character;
}

function addSymbols(run: string, symbols: Set<string>): void {
  if (run.length === 1 && COMMON_SYMBOLS.includes(run)) return;
  let previous = "";
  // A rule of eighty dashes says no more than one of two.
  for (const symbol of (run.length > 8 ? run.replace(/(.)\1{2,64}/g, "$1$1") : run).toWellFormed()) {
    const token = fullWidth(symbol);
    if (!COMMON_SYMBOLS.includes(symbol)) symbols.add(token);
    if (previous) symbols.add(previous + token);
    previous = token;
  }
}

/** Calls `visit` with each run of words that `gap` ties together, and with each word that stands alone. */
function forEachRun(
  { folded, words, starts }: Scan,
  gap: RegExp,
  visit: (from: number, to: number) => void,
): void {
  for (let from = 0, to = 1; from < words.length; from = to++) {
    for (; to < words.length; to++) {
      const end = starts[to - 1] + words[to - 1].length;
      if (folded[end] === " " || !gap.test(folded.slice(end, starts[to]))) break;
      if (kindAt(folded, end - 1) !== LETTER || kindAt(folded, starts[to]) !== LETTER) break;
    }
    visit(from, to);
  }
}

/** The words, with `não-linear`, `max_depth` and a word hyphenated across lines each closed up into one. */
export function closedWords(text: Scan): string[] {
  const closed: string[] = [];
  forEachRun(text, COMPOUND_GAP, (from, to) => closed.push(text.words.slice(from, to).join("")));
  return closed;
}

/** Only the words that were closed up. */
export function compounds(text: Scan, gap: RegExp = COMPOUND_GAP): string[] {
  const closed: string[] = [];
  forEachRun(text, gap, (from, to) => to - from > 1 && closed.push(text.words.slice(from, to).join("")));
  return closed;
}

/** `x^2` and `a_{ij}` closed up, which is how `x²` folds. */
export function formulas(text: Scan): string[] {
  return /\^|_\{/.test(text.folded) ? compounds(text, FORMULA_GAP) : [];
}

/** The folded parts of each word like `registerTool`, `HTTPServer` or `aula15`. */
export function identifierParts(text: string): string[][] {
  const identifiers: string[][] = [];
  HAS_PARTS.lastIndex = 0;
  for (let match = HAS_PARTS.exec(text); match; match = HAS_PARTS.exec(text)) {
    const { start, end } = wordAround(text, match.index);
    HAS_PARTS.lastIndex = end;
    const parts = end - start > LONGEST_WORD ? [] : text.slice(start, end).split(BETWEEN_PARTS);
    // More parts than a name has: a hash or a key.
    if (parts.length > 1 && parts.length <= 8) {
      identifiers.push(parts.flatMap((part) => scan(fold(part)).words));
    }
  }
  return identifiers;
}

/** Each two neighbouring ideographs: most words of Chinese and Japanese are that long. */
export function ideographPairs({ folded, words, starts }: Scan): string[] {
  const pairs: string[] = [];
  for (let at = 1; at < words.length; at++) {
    if (kindAt(folded, starts[at]) !== IDEOGRAPH || kindAt(folded, starts[at - 1]) !== IDEOGRAPH) continue;
    const gap = folded.slice(starts[at - 1] + 1, starts[at]);
    if (gap === "" || gap === "\n") pairs.push(words[at - 1] + words[at]);
  }
  return pairs;
}

/** Short words in capitals, in full-width letters so that the index tells `OS` from `os`. */
export function acronyms(text: string): string[] {
  return text.match(ACRONYM)?.map((letters) => Array.from(letters, fullWidth).join("")) ?? [];
}

export function accentedNouns(text: string): string[] {
  return text.match(ACCENTED_NOUNS)?.map((noun) => noun.toLowerCase()) ?? [];
}

/** A quick look that spares nearly every text the search for encoded data. */
function hasLongRun(text: string): boolean {
  const step = LONGEST_WORD / 2;
  for (let at = 0; at + step < text.length; at += step) {
    const space = text.indexOf(" ", at);
    if (space < 0 || space - at >= step) return true;
  }
  return false;
}

export interface Tokens {
  /** Separated by single spaces. */
  tokens: string;
  length: number;
}

/** Everything a text is found by: its `length` words in order, then their other spellings and its symbols. */
export function tokensOf(text: string): Tokens {
  const folded = fold(text);
  const found = scan(hasLongRun(folded) ? folded.replace(ENCODED_DATA, " ") : folded);
  const isOpaque = found.folded.length < folded.length;
  const closed = compounds(found);
  const tokens = found.words.concat(
    closed,
    formulas(found).filter((formula) => !closed.includes(formula)),
    identifierParts(isOpaque ? text.replace(new RegExp(ENCODED_DATA, "gi"), " ") : text).flat(),
    ideographPairs(found),
    accentedNouns(text),
    acronyms(text),
    [...found.symbols],
    isOpaque ? [OPAQUE] : [],
  );
  return {
    tokens: tokens.map((token) => token.length > LONGEST_WORD ? OPAQUE : token).join(" "),
    length: found.words.length,
  };
}
