import type { Corpus } from "./corpus.ts";
import { P, type Reading, type Term } from "./terms.ts";

/** What a term in the file's name is worth, as a share of what it is worth once in the text. */
const NAME_WEIGHT = 0.6;

export function saturation(count: number, relativeLength: number): number {
  return count * (P.k1 + 1) / (count + P.k1 * (1 - P.b + P.b * relativeLength));
}

/** BM25 for every accepted passage that holds a term. Statistics cover the whole index, whatever is accepted. */
export class WordScores {
  /** The passages that scored, in no particular order. */
  readonly passages: number[] = [];
  /** What each term is worth, by its rarity. */
  readonly worth: number[];
  readonly #corpus: Corpus;
  readonly #scores: Float32Array;
  readonly #covered: Float32Array;
  readonly #counts: Uint16Array;
  readonly #lastTerm: Uint16Array;
  readonly #names = new Map<number, Set<number>>();
  #coverable = 0;

  constructor(corpus: Corpus, terms: readonly Term[]) {
    const { capacity } = corpus.catalog;
    this.#corpus = corpus;
    this.#scores = new Float32Array(capacity);
    this.#covered = new Float32Array(capacity);
    this.#counts = new Uint16Array(capacity);
    this.#lastTerm = new Uint16Array(capacity);
    this.worth = terms.map((term, index) => this.#addTerm(term, index));
    this.#addNames(terms);
  }

  scoreOf(passage: number): number {
    return this.#scores[passage];
  }

  /** The share of the query's worth that stands in the passage, from 0 to 1. */
  coverageOf(passage: number): number {
    return this.#covered[passage] / (this.#coverable || 1);
  }

  #addTerm(term: Term, index: number): number {
    const { catalog } = this.#corpus;
    const { passageCount, averageLength } = catalog;
    const holders: number[] = [];
    let worth = Infinity;
    for (const reading of term.readings) {
      const passages = this.#count(reading, index);
      const rarity = term.weight *
        Math.log(1 + (passageCount - passages.length + 0.5) / (passages.length + 0.5));
      worth = Math.min(worth, rarity);
      for (const passage of passages) {
        const count = this.#counts[passage];
        this.#counts[passage] = 0;
        if (!this.#corpus.accepts(passage)) continue;
        this.#add(
          passage,
          reading.weight * rarity * saturation(count, catalog.lengthOf(passage) / averageLength),
        );
        if (this.#lastTerm[passage] <= index) holders.push(passage);
        this.#lastTerm[passage] = index + 1;
      }
    }
    if (term.isMain) this.#coverable += worth;
    for (const passage of holders) this.#covered[passage] += worth;
    return worth;
  }

  /** Leaves in `#counts` how often the reading stands in each passage of text, and returns those passages. */
  #count({ tokens, needsAll }: Reading, term: number): number[] {
    const { catalog } = this.#corpus;
    const lists = tokens.map((token) => this.#corpus.occurrences(token));
    const passages: number[] = [];
    for (const list of needsAll ? [inAll(lists)] : lists) {
      for (const passage of list) {
        const owner = catalog.ownerOf(passage);
        if (owner === passage) this.#names.set(owner, (this.#names.get(owner) ?? new Set()).add(term));
        else if (owner !== 0 && this.#counts[passage]++ === 0) passages.push(passage);
      }
    }
    return passages;
  }

  /** A name scores as a passage of its own, and lifts those of its file. */
  #addNames(terms: readonly Term[]): void {
    const isNumber = (term: number): boolean => /^\d+$/.test(terms[term].word);
    const asksOnlyNumbers = terms.every((_, term) => isNumber(term));
    for (const [file, found] of this.#names) {
      // Files are so often numbered that a number alone says nothing.
      if (!this.#corpus.accepts(file) || !asksOnlyNumbers && [...found].every(isNumber)) continue;
      const worth = [...found].reduce((sum, term) => sum + this.worth[term], 0);
      const end = file + this.#corpus.catalog.fileOf(file).lengths.length;
      for (let passage = file + 1; passage < end; passage++) {
        if (this.#scores[passage] > 0) this.#add(passage, worth * NAME_WEIGHT);
      }
      this.#add(file, worth);
      this.#covered[file] = worth;
    }
  }

  #add(passage: number, score: number): void {
    if (this.#scores[passage] === 0) this.passages.push(passage);
    this.#scores[passage] += score;
  }
}

function inAll(lists: readonly number[][]): number[] {
  const [shortest, ...others] = lists.toSorted((a, b) => a.length - b.length);
  return others.reduce((common, list) => {
    const members = new Set(common.length > 0 ? list : []);
    return common.filter((passage) => members.has(passage));
  }, shortest);
}
