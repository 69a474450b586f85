import { IDEOGRAPH, kindAt } from "./characters.ts";
import { fold } from "./fold.ts";
import { stemsOf } from "./stems.ts";
import { isStopWord } from "./stop_words.ts";
import { accentedNouns, compounds, identifierParts, ideographPairs, scan } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";
export const P: Record<string, number> = { exact: 0.05, pt: 0.475, en: 0.475, k1: 1, b: 0.85, pair: 0.45, whole: 1, corr: 0.7, pool: 30, pre: 0, preN: 5, comp: 0.5, sent: 0.3, big: 0.2, early: 0.5, kin: 0.4 };

/** One way of counting a term in a passage. */
export interface Reading {
  tokens: string[];
  weight: number;
  /** The tokens are the parts of an identifier, and count only together. Otherwise any of them counts. */
  needsAll?: boolean;
}

/** One thing that a query asks for. */
export interface Term {
  word: string;
  readings: Reading[];
  /** Some file holds the word, or one with the same stem. */
  isKnown: boolean;
  /** A word of the query in its own right, as opposed to two of them closed up. */
  isMain: boolean;
  weight: number;
}

const PARTS_WEIGHT = 0.5;

/** The word as typed, and its families in each language. Readings that come to the same are counted once. */
export function termFor(vocabulary: Vocabulary, word: string): Term {
  const { portuguese, english } = stemsOf(word);
  const family = (words: string[]): string[] => words.filter((other) => other === word || !isStopWord(other));
  const readings = new Map<string, Reading>();
  const add = (tokens: string[], weight: number): void => {
    const key = tokens.join(" ");
    readings.set(key, { tokens, weight: weight + (readings.get(key)?.weight ?? 0) });
  };
  add([word], P.exact);
  const families = [vocabulary.withStem("portuguese", portuguese), vocabulary.withStem("english", english)]
    .map(family);
  add(families[0], P.pt);
  add(families[1], P.en);
  if (P.pre) {
    add(
      word.length >= P.preN
        ? (vocabulary.startingWith(word.slice(0, P.preN), 100000) ?? []).map((w) => w[0])
        : [word],
      P.pre,
    );
  }
  return {
    word,
    readings: [...readings.values()],
    isKnown: families.flat().length > 0,
    isMain: true,
    weight: 1,
  };
}

/** The words worth ranking by. Stop words are left out, unless they are acronyms (`OS`) or all there is. */
function subjectWords(text: string, words: readonly string[]): string[] {
  const acronyms = /[a-z]/.test(text) ? text.match(/\b[A-Z]{2,}\b/g)?.map(fold) ?? [] : [];
  const nouns = new Map(accentedNouns(text).map((noun) => [fold(noun), noun]));
  const subject = words.map((word) => nouns.get(word) ?? word)
    .filter((word) => !isStopWord(word) || acronyms.includes(word));
  // `nó` also finds a note in which it was typed without the accent, when there is nothing else to go by.
  const isBare = subject.every((word) => nouns.has(fold(word)));
  return [...new Set(isBare ? [...subject, ...words] : subject)];
}

export function termsOf(vocabulary: Vocabulary, text: string): Term[] {
  const pieces = scan(fold(text));
  const words = subjectWords(text, pieces.words);
  const parts = new Map(identifierParts(text).map((parts) => [parts.join(""), parts]));
  const terms = words.map((word) => {
    const term = termFor(vocabulary, word);
    if (parts.has(word)) {
      term.readings.push({ tokens: parts.get(word)!, weight: PARTS_WEIGHT, needsAll: true });
    }
    if (kindAt(word, 0) === IDEOGRAPH) term.weight = 0.3;
    return term;
  });
  const closed = [...new Set([...compounds(pieces), ...ideographPairs(pieces)])]
    .filter((word) => !words.includes(word))
    .map((word) => ({
      ...termFor(vocabulary, word),
      isMain: false,
      weight: kindAt(word, 0) === IDEOGRAPH ? 1 : P.comp,
    }));
  return [...terms, ...closed.filter(({ isKnown }) => isKnown)];
}
