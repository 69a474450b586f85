import type { Corpus } from "./corpus.ts";
import type { Reading, Term } from "./terms.ts";

// BM25: how soon repetition stops counting, and how much a passage pays for its length.
const K1 = 1;
const B = 0.85;

/** What a term in the file's name adds to each matching passage, as a share of its worth. */
const NAME_WEIGHT = 0.6;

// Common terms cost the most to look up and decide the least. They are left to the reading of the shortlist
// once they would pass the budget, provided that rarer terms carry most of the query and found enough.
const LOOKUP_BUDGET = 6000;
const LEAST_SHARE_LOOKED_UP = 0.65;
const LEAST_FOUND = 100;

export function saturation(count: number, relativeLength: number): number {
  return count * (K1 + 1) / (count + K1 * (1 - B + B * relativeLength));
}

export interface Scored {
  passage: number;
  score: number;
}

interface Tally extends Scored {
  /** The worth of the terms that stand in the passage. */
  covered: number;
  count: number;
  lastTerm: number;
}

/** BM25 for every accepted passage that holds a term. Statistics cover the whole index, whatever is accepted. */
export class WordScores {
  /** What each term is worth, by its rarity. */
  readonly worth: number[];
  /** The terms that were not looked up. */
  readonly deferred: number[] = [];
  readonly #corpus: Corpus;
  readonly #tallies = new Map<number, Tally>();
  /** The terms in each file's name. */
  readonly #names = new Map<number, Set<number>>();
  #coverable = 0;

  constructor(corpus: Corpus, terms: readonly Term[]) {
    this.#corpus = corpus;
    this.worth = terms.map(({ weight, passages }) => weight * this.#rarity(passages));
    const total = this.worth.reduce((sum, worth) => sum + worth, 0);
    let [cost, lookedUp] = [0, 0];
    for (const index of [...terms.keys()].sort((a, b) => terms[a].passages - terms[b].passages)) {
      cost += terms[index].passages;
      if (
        cost > LOOKUP_BUDGET && lookedUp >= total * LEAST_SHARE_LOOKED_UP && this.#tallies.size >= LEAST_FOUND
      ) {
        this.deferred.push(index);
      } else {
        lookedUp += this.worth[index];
        this.#addTerm(terms[index], index);
      }
    }
    this.#addNames(terms);
  }

  /** In no particular order. */
  all(): Scored[] {
    return [...this.#tallies.values()];
  }

  /** The passages that hold at least half of what the query is worth. */
  matching(): number[] {
    const passages: number[] = [];
    for (const { passage, covered } of this.#tallies.values()) {
      if (covered * 2 >= this.#coverable) passages.push(passage);
    }
    return passages;
  }

  scoreOf(passage: number): number {
    return this.#tallies.get(passage)?.score ?? 0;
  }

  holdsEveryTerm(passage: number): boolean {
    return (this.#tallies.get(passage)?.covered ?? -1) >= this.#coverable * 0.999;
  }

  #rarity(holders: number): number {
    return Math.log(1 + (Math.max(0, this.#corpus.catalog.passageCount - holders) + 0.5) / (holders + 0.5));
  }

  #addTerm(term: Term, index: number): void {
    const { catalog } = this.#corpus;

    if (term.isMain) this.#coverable += this.worth[index];
    for (const reading of term.readings) {
      const { tallies, refused } = this.#count(reading, index);
      const worth = term.weight * reading.weight * this.#rarity(tallies.length + refused.size);
      for (const tally of tallies) {
        tally.score += worth * saturation(tally.count, catalog.relativeLength(tally.passage));
        if (tally.lastTerm !== index) tally.covered += this.worth[index];
        tally.count = 0;
        tally.lastTerm = index;
      }
    }
  }

  /** Counts the reading in each accepted passage of text, and tells which other passages hold it. */
  #count({ tokens, needsAll }: Reading, term: number): { tallies: Tally[]; refused: Set<number> } {
    const lists = tokens.map((token) => this.#corpus.occurrences(token));
    const tallies: Tally[] = [];
    const refused = new Set<number>();
    for (const list of needsAll ? [inAll(lists)] : lists) {
      for (let from = 0, to = 1; from < list.length; from = to++) {
        const passage = list[from];
        while (to < list.length && list[to] === passage) to++;
        const owner = this.#corpus.catalog.ownerOf(passage);
        if (owner === passage) this.#names.set(owner, (this.#names.get(owner) ?? new Set()).add(term));
        else if (this.#corpus.accepts(passage)) {
          const tally = this.#tallyOf(passage);
          if (tally.count === 0) tallies.push(tally);
          tally.count += to - from;
        } else if (owner !== 0) refused.add(passage);
      }
    }
    return { tallies, refused };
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
        const tally = this.#tallies.get(passage);
        if (tally) tally.score += worth * NAME_WEIGHT;
      }
      Object.assign(this.#tallyOf(file), { score: worth, covered: worth });
    }
  }

  #tallyOf(passage: number): Tally {
    let tally = this.#tallies.get(passage);
    if (!tally) this.#tallies.set(passage, tally = { passage, score: 0, covered: 0, count: 0, lastTerm: -1 });
    return tally;
  }
}

function inAll(lists: readonly number[][]): number[] {
  const [shortest, ...others] = lists.toSorted((a, b) => a.length - b.length);
  return others.reduce((common, list) => {
    const members = new Set(common.length > 0 ? list : []);
    return common.filter((passage) => members.has(passage));
  }, shortest);
}
