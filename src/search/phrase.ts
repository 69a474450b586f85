import { IDEOGRAPH, isInsideWord, kindAt, LETTER, SPACE, type Span } from "./characters.ts";
import { fold } from "./fold.ts";

/** Offsets are into the folded text. */
export interface PhraseMatch extends Span {
  /** It neither starts nor ends inside a word. */
  isWhole: boolean;
}

const NO_MATCH = -1;
const TEXT_ENDED = -2;

/** `teorema^3`, but not `x^2`. */
const FOOTNOTE = /(?<=[a-z]{3}|[.,;:"])\^(?:\d{1,3}|[*†‡]|\{[\d, *†‡-]{1,12}\})/y;
/** What reading adds around raised and lowered text. The `_` of `max_depth` is not one. */
const SCRIPT_MARK = /\^\{?|_\{|_(?![a-z]{3})|(?<=[_^]\{[^{}]{0,40})\}/y;

function isAlphabetic(text: string, at: number): boolean {
  return kindAt(text, at) === LETTER && text[at] > "9";
}

function afterSpaces(text: string, at: number): number {
  while (at < text.length && kindAt(text, at) === SPACE) at++;
  return at;
}

function after(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** Steps over what only the layout put at `at`: hyphenation, or a line break that separates no words. */
function afterLayout(text: string, at: number): number {
  if (text[at] === "-" && isAlphabetic(text, at - 1)) {
    const next = afterSpaces(text, at + 1);
    return isAlphabetic(text, next) ? next : at;
  }
  if (kindAt(text, at) !== SPACE) return at;
  const followsHyphen = text[at - 1] === "-" && kindAt(text, at - 2) === LETTER;
  if (!followsHyphen && kindAt(text, at - 1) !== IDEOGRAPH) return at;
  const next = afterSpaces(text, at);
  return followsHyphen || kindAt(text, next) === IDEOGRAPH || next === text.length ? next : at;
}

function afterMark(text: string, at: number, expectsLetter: boolean): number {
  if (text[at] !== "^" && text[at] !== "_" && text[at] !== "}") return at;
  return Math.max(expectsLetter ? at : after(FOOTNOTE, text, at), after(SCRIPT_MARK, text, at));
}

/** Text to find as it stands, ignoring case, accents, line breaks, hyphenation and footnote marks. */
export class Phrase {
  readonly folded: string;

  constructor(typed: string) {
    const spaced = fold(typed).split("").map((unit) => kindAt(unit, 0) === SPACE ? " " : unit).join("");
    // Half of a surrogate pair is left when a quotation was cut inside an emoji.
    this.folded = spaced.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "").replace(/ +/g, " ").trim();
  }

  /** The first whole match that starts in `folded`, or else the first. `more` gives the text that follows. */
  find(folded: string, more?: () => string | undefined): PhraseMatch | undefined {
    const first = this.folded[0];
    let text = folded;
    let partial: PhraseMatch | undefined;
    for (
      let start = first ? folded.indexOf(first) : -1;
      start >= 0;
      start = folded.indexOf(first, start + 1)
    ) {
      let end = this.#matchFrom(text, start);
      if (end === TEXT_ENDED && text.length === folded.length) {
        end = this.#matchFrom(
          text += more?.() ?? "",
          start,
        );
      }
      if (end < 0) continue;
      if (!isInsideWord(text, start) && !isInsideWord(text, end)) return { start, end, isWhole: true };
      partial ??= { start, end, isWhole: false };
    }
    return partial;
  }

  #matchFrom(text: string, start: number): number {
    const phrase = this.folded;
    let at = start + 1;
    for (let next = 1; next < phrase.length;) {
      if (at >= text.length) return TEXT_ENDED;
      if (phrase[next] === " " && kindAt(text, at) === SPACE) {
        at = afterSpaces(text, at);
        next++;
      } else if (phrase[next] === text[at]) {
        at++;
        next++;
      } else {
        const skipped = Math.max(afterLayout(text, at), afterMark(text, at, kindAt(phrase, next) === LETTER));
        if (skipped > at) at = skipped;
        else if (afterLayout(phrase, next) > next) next = afterLayout(phrase, next);
        else return NO_MATCH;
      }
    }
    return at;
  }
}
