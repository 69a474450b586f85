import { isInsideWord, kindAt, LETTER, type Span } from "./characters.ts";
import { fold } from "./fold.ts";
import { Phrase } from "./phrase.ts";
import { P, type Term } from "./terms.ts";

/** A place in a folded text where one of the query's terms stands. */
export interface Sighting extends Span {
  term: number;
}

interface Target {
  /** What all its spellings start with. */
  prefix: string;
  spellings: Set<string>;
  /** What a kindred word starts with. */
  kinship?: string;
}

function targetOf({ word, readings }: Term): Target {
  const spellings = new Set(readings.flatMap(({ tokens, needsAll }) => needsAll ? [] : tokens.map(fold)));
  const kinship = /^[a-z]+$/.test(word) && word.length >= P.preN ? word.slice(0, P.preN) : undefined;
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
    this.terms.forEach(({ readings }, term) => {
      if (sightings.some((sighting) => sighting.term === term)) return;
      const tokens = new Set(readings.flatMap(({ tokens }) => tokens));
      for (const token of tokens) {
        const isTelling = token.length > 3 || sightings.length === 0 || kindAt(token, 0) !== LETTER;
        const match = isTelling ? new Phrase(token).find(folded) : undefined;
        if (match) return sightings.push({ ...match, term });
      }
    });
    return sightings.sort((a, b) => a.start - b.start);
  }
}
