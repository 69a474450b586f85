import { wordAround } from "./characters.ts";
import type { Corpus } from "./corpus.ts";
import { fold, unfoldOffset } from "./fold.ts";
import { Phrase } from "./phrase.ts";
import { isStopWord } from "./stop_words.ts";

import type { WordScores } from "./word_scores.ts";
import type { Wording } from "./wording.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
const MOST_NEIGHBOURS = 8;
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

/** As the files write it, accents and all. */
function spellingOf(corpus: Corpus, word: string, holders: readonly number[]): string {
  const { catalog } = corpus;
  // File names tend to go without accents.
  const inText = holders.filter((passage) => catalog.ownerOf(passage) !== passage);
  if (inText.length === 0) return word;
  const { text, folded } = corpus.passage(inText.reduce((a, b) => catalog.compare(a, b) < 0 ? a : b));
  const match = new Phrase(word).find(folded);
  const written = match && text.slice(unfoldOffset(text, match.start), unfoldOffset(text, match.end));
  return written && fold(written) === word ? written.toLowerCase() : word;
}

/** The neighbour that stands in the passage that best matches the rest of the query, or else the commonest. */
function correctWord(corpus: Corpus, word: string, scores: WordScores): string | undefined {
  const neighbours = corpus.vocabulary.known(oneSlipFrom(word))
    .filter(([neighbour]) => word.length > 4 || !isStopWord(neighbour))
    .sort((a, b) => b[1] - a[1]).slice(0, MOST_NEIGHBOURS)
    .map(([neighbour]) => ({ neighbour, holders: corpus.holding(neighbour) }))
    .filter(({ holders }) => holders.length > 0);
  const fits = neighbours.map(({ holders }) =>
    holders.reduce((best, passage) => Math.max(best, scores.scoreOf(passage)), 0)
  );
  const best = neighbours.at(fits.indexOf(Math.max(...fits)));
  return best && spellingOf(corpus, best.neighbour, best.holders);
}

export interface Correction {
  text: string;
  /** The words that were put in, folded. */
  guesses: string[];
}

/** The query with each word that no file holds replaced by a neighbour that some file does. */
export function correct(corpus: Corpus, text: string, { terms, scores }: Wording): Correction | undefined {
  const unknown = terms.filter(({ word, passages }) => passages === 0 && CORRECTABLE.test(word));
  // So many strange words are another language, not slips.
  if (unknown.length > Math.max(2, terms.length / 2)) return undefined;
  const spellings = new Map(unknown.map(({ word }) => [word, correctWord(corpus, word, scores)]));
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
