import { isInsideWord, type Span } from "./characters.ts";
import { fold } from "./fold.ts";
import { Phrase } from "./phrase.ts";
import type { Term } from "./terms.ts";

/** A place in a folded text where one of the query's terms stands. */
export interface Sighting extends Span {
  term: number;
}

/** Words that share this many first letters are likely kin, even where the stemmers disagree. */
const KINSHIP_LENGTH = 5;

interface Target {
  /** What all its spellings start with. */
  prefix: string;
  spellings: Set<string>;
  /** What a kindred word starts with. */
  kinship?: string;
}

function targetOf({ word, readings }: Term): Target {
  const spellings = new Set(readings.flatMap(({ tokens, needsAll }) => needsAll ? [] : tokens.map(fold)));
  const kinship = /^[a-z]+$/.test(word) && word.length >= KINSHIP_LENGTH
    ? word.slice(0, KINSHIP_LENGTH)
    : undefined;
  let prefix = kinship ?? fold(word);
  for (const spelling of spellings) while (!spelling.startsWith(prefix)) prefix = prefix.slice(0, -1);
  return { prefix: prefix || fold(word), spellings, kinship };
}

/** Finds where a query's terms stand in a passage, without splitting it into words. */
export class Spotter {
  readonly #targets: Target[];

  constructor(private readonly terms: readonly Term[]) {
    this.#targets = terms.map(targetOf);
  }

  /** The terms that stand as whole words, in order, and how many kindred words each term has. */
  wholeWords(folded: string): { exact: Sighting[]; kindred: number[] } {
    const exact: Sighting[] = [];
    const kindred = this.#targets.map(() => 0);
    this.#targets.forEach(({ prefix, spellings, kinship }, term) => {
      for (let start = folded.indexOf(prefix); start >= 0; start = folded.indexOf(prefix, start + 1)) {
        if (isInsideWord(folded, start)) continue;
        let end = start + prefix.length;
        while (isInsideWord(folded, end)) end++;
        if (spellings.has(folded.slice(start, end))) exact.push({ term, start, end });
        else if (kinship && folded.startsWith(kinship, start)) kindred[term]++;
      }
    });
    return { exact: exact.sort((a, b) => a.start - b.start), kindred };
  }

  /** Also one place for each term that stands only inside an identifier, in parts, or hyphenated. */
  anywhere(folded: string): Sighting[] {
    const sightings = this.wholeWords(folded).exact;
    const seen = new Set(sightings.map(({ term }) => term));
    this.terms.forEach(({ readings }, term) => {
      if (seen.has(term)) return;
      for (const token of readings.flatMap(({ tokens }) => tokens)) {
        // Beside real sightings, only a plain look for a long token is worth its time and its false leads.
        if (seen.size > 0 && !(token.length > 3 && folded.includes(token))) continue;
        const match = new Phrase(token).find(folded);
        if (match) return sightings.push({ ...match, term });
      }
    });
    return sightings.sort((a, b) => a.start - b.start);
  }
}
