import { Closeness } from "./closeness.ts";
import type { Corpus } from "./corpus.ts";
import { Phrase, type PhraseMatch } from "./phrase.ts";
import { findInPassage, phraseCandidates } from "./phrase_search.ts";
import { byScore, shortlist } from "./shortlist.ts";
import { Spotter } from "./sightings.ts";
import { P, type Term, termsOf } from "./terms.ts";
import { scan } from "./tokens.ts";
import { WordScores } from "./word_scores.ts";

export interface Candidate {
  passage: number;
  score: number;
  /** It holds the wording as typed, or every word of it. */
  isFull: boolean;
  match?: PhraseMatch;
  wording: Wording;
}

export interface Ranking {
  candidates: Candidate[];
  /** The files that hold the wording, or most of what it is worth. */
  files: Set<number>;
  /** There are matching passages beyond the candidates. */
  isCut: boolean;
}

const QUOTED = /^["“”„]([^]+)["“”]$/;

/** One way of putting the question: the term, an alternative, or the term corrected. */
export class Wording {
  readonly isQuoted: boolean;
  readonly terms: Term[];
  readonly spotter: Spotter;
  readonly scores: WordScores;
  readonly #corpus: Corpus;
  readonly #phrase: Phrase;
  readonly #words: string[];
  readonly #worth: number;
  readonly #closeness: Closeness;
  readonly #matches = new Map<number, PhraseMatch | undefined>();

  /** `guesses` are words that a correction put in, which count for less than those that were typed. */
  constructor(corpus: Corpus, text: string, guesses: readonly string[] = []) {
    const quoted = QUOTED.exec(text)?.[1];
    this.isQuoted = quoted !== undefined;
    this.#corpus = corpus;
    // The mark that ends a question is no part of what is sought.
    this.#phrase = new Phrase(quoted ?? text.replace(/(?<= \S*[^\s?.!])[?.!]$/, ""));
    this.#words = scan(this.#phrase.folded).words;
    this.terms = termsOf(corpus.vocabulary, quoted ?? text);
    for (const term of this.terms) if (guesses.includes(term.word)) term.weight *= P.corr;
    this.spotter = new Spotter(this.terms);
    this.scores = new WordScores(corpus, this.terms);
    this.#closeness = new Closeness({ words: this.#words, terms: this.terms, worth: this.scores.worth, spotter: this.spotter });
    this.#worth = this.scores.worth.reduce((sum, worth) => sum + worth, 0) || 1;
  }

  /** Scores the `size` most promising passages and files in full. */
  rank(size: number): Ranking {
    const { catalog } = this.#corpus;
    const inOrder = new Set(this.#words.length > 1 ? this.#corpus.holding(this.#words.join(" ")) : []);
    const promise = (passage: number): number =>
      this.scores.scoreOf(passage) + (inOrder.has(passage) ? this.#worth : 0);
    const order = byScore(catalog, inOrder.size > 0 ? promise : (passage) => this.scores.scoreOf(passage));
    const byWords = this.isQuoted ? [] : shortlist(catalog, this.scores.passages, order, size);
    const literal = this.#needsLiteralSearch(byWords, size)
      ? this.#findLiteral(phraseCandidates(this.#corpus, this.#phrase).sort(order), size)
      : [];
    const passages = new Set([...byWords, ...shortlist(catalog, literal, order, size)]);
    const matching = this.isQuoted ? literal : literal.concat(
      this.scores.passages.filter((passage) => this.scores.coverageOf(passage) >= 0.5),
    );
    return {
      candidates: [...passages].map((passage) => this.#candidate(passage)),
      files: new Set(matching.map((passage) => catalog.ownerOf(passage))),
      isCut: matching.some((passage) => !passages.has(passage)),
    };
  }

  /** Whether any accepted passage holds the wording as typed, even inside a word. */
  hasLiteralMatch(): boolean {
    return phraseCandidates(this.#corpus, this.#phrase).some((passage) => this.#matchIn(passage));
  }

  /** Matches inside words rank last, so they are not sought once whole matches fill the list. */
  #needsLiteralSearch(byWords: readonly number[], size: number): boolean {
    if (this.#words.join(" ") !== this.#phrase.folded) return true;
    const files = new Set(byWords.map((passage) => this.#corpus.catalog.ownerOf(passage)));
    return files.size < size || !byWords.some((passage) => this.#matchIn(passage)?.isWhole);
  }

  /** Reads candidates until `size` files are found, or to the end for a quoted phrase, whose files are counted. */
  #findLiteral(candidates: readonly number[], size: number): number[] {
    const found: number[] = [];
    const files = new Set<number>();
    for (const passage of candidates) {
      const file = this.#corpus.catalog.ownerOf(passage);
      if (this.isQuoted ? file === passage : false) continue;
      if (!this.isQuoted && files.size >= size) break;
      if (found.length > size && files.has(file) || !this.#matchIn(passage)) continue;
      found.push(passage);
      files.add(file);
    }
    return found;
  }

  #matchIn(passage: number): PhraseMatch | undefined {
    if (!this.#matches.has(passage)) {
      this.#matches.set(passage, findInPassage(this.#corpus, this.#phrase, passage));
    }
    return this.#matches.get(passage);
  }

  #candidate(passage: number): Candidate {
    const { catalog } = this.#corpus;
    const match = this.#matchIn(passage);
    const score = this.scores.scoreOf(passage) + this.#closeness.scoreOf(this.#corpus.passage(passage), catalog.lengthOf(passage) / catalog.averageLength) + this.#literalScore(match);
    // Between raw scores, which favour the longest wording, and shares, which favour the shortest.
    return {
      passage,
      score: score / Math.sqrt(this.#worth),
      isFull: match !== undefined || this.scores.coverageOf(passage) > 0.999,
      match,
      wording: this,
    };
  }

  #literalScore(match: PhraseMatch | undefined): number {
    if (!match) return 0;
    const isOneWord = this.#words[0] === this.#phrase.folded;
    if (match.isWhole) return this.#worth * (isOneWord ? 0.4 : this.#words.length > 1 ? P.whole : 3);
    return this.#worth * (isOneWord ? 0.01 : 0.3);
  }
}
