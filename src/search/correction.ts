import { wordAround } from "./characters.ts";
import type { Corpus } from "./corpus.ts";
import { fold, unfoldOffset } from "./fold.ts";
import { Phrase } from "./phrase.ts";
import { isStopWord } from "./stop_words.ts";
import type { Term } from "./terms.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
const CORRECTABLE = /^[a-z]{4,30}$/;

/** Every spelling one slip away: a letter dropped, added, mistyped, or swapped with the next. */
function oneSlipFrom(word: string): string[] {
  const spellings: string[] = [];
  for (let at = 0; at <= word.length; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    spellings.push(head + tail.slice(1), head + tail.charAt(1) + tail.charAt(0) + tail.slice(2));
    for (const letter of ALPHABET) spellings.push(head + letter + tail, head + letter + tail.slice(1));
  }
  return spellings;
}

/** As the files write it, accents and all. Undefined if no accepted file holds the word. */
function spellingOf(corpus: Corpus, word: string): string | undefined {
  const holders = corpus.holding(word);
  if (holders.length === 0) return undefined;
  const { text, folded } = corpus.passage(holders.reduce((a, b) => corpus.catalog.compare(a, b) < 0 ? a : b));
  const match = new Phrase(word).find(folded);
  const written = match && text.slice(unfoldOffset(text, match.start), unfoldOffset(text, match.end));
  return written && fold(written) === word ? written.toLowerCase() : word;
}

function correctWord(corpus: Corpus, word: string): string | undefined {
  const neighbours = corpus.vocabulary.known(oneSlipFrom(word)).sort((a, b) => b[1] - a[1]);
  for (const [neighbour] of neighbours) {
    const spelling = word.length < 5 && isStopWord(neighbour) ? undefined : spellingOf(corpus, neighbour);
    if (spelling) return spelling;
  }
}

export interface Correction {
  text: string;
  /** The words that were put in, folded. */
  guesses: string[];
}

/** The query with each word that no file holds replaced by its commonest neighbour. */
export function correct(corpus: Corpus, text: string, terms: readonly Term[]): Correction | undefined {
  const unknown = terms.filter(({ word, isKnown }) => !isKnown && CORRECTABLE.test(word));
  // So many strange words are another language, not slips.
  if (unknown.length > Math.max(2, terms.length / 2)) return undefined;
  const spellings = new Map(unknown.map(({ word }) => [word, correctWord(corpus, word)]));
  const guesses: string[] = [];
  let corrected = "";
  for (let at = 0; at < text.length;) {
    const typed = text.slice(at, wordAround(text, at).end);
    const spelling = spellings.get(fold(typed));
    if (spelling) guesses.push(fold(spelling));
    corrected += spelling ?? typed;
    at += typed.length;
  }
  return guesses.length > 0 ? { text: corrected, guesses } : undefined;
}
