import { IDEOGRAPH, kindAt } from "./characters.ts";
import type { Corpus } from "./corpus.ts";
import type { Phrase, PhraseMatch } from "./phrase.ts";
import { closedWords, OPAQUE, scan } from "./tokens.ts";
import type { WordCount } from "./vocabulary.ts";

/** The tokens of which a passage must hold one, for one piece of the phrase to stand in it. */
type Clue = readonly WordCount[];

// What narrowing costs, in passages that could be read in the same time.
const COST_PER_WORD = 2;
const COST_PER_FILE = 0.01;
const COST_OF_VOCABULARY_SCAN = 30;

function costOf(clue: Clue): number {
  return clue.reduce((cost, [, files]) => cost + COST_PER_WORD + files * COST_PER_FILE, 0);
}

/** The passages in which a phrase may start, narrowed clue by clue for as long as that is quicker than reading. */
class Candidates {
  #passages: number[] | undefined;

  constructor(private readonly corpus: Corpus) {}

  get count(): number {
    return this.#passages?.length ?? this.corpus.catalog.passageCount + COST_OF_VOCABULARY_SCAN;
  }

  get mostWords(): number {
    return Math.floor(this.count / COST_PER_WORD);
  }

  narrow(clue: Clue | undefined, isWholePhrase = false): void {
    if (!clue || costOf(clue) >= this.count) return;
    const starts = new Set<number>();
    for (const token of [...clue.map(([word]) => word), OPAQUE]) {
      for (const passage of this.corpus.holding(token)) {
        starts.add(passage);
        // The phrase may start at the end of the passage before.
        if (!isWholePhrase && this.corpus.catalog.ownerOf(passage) < passage - 1) starts.add(passage - 1);
      }
    }
    this.#passages = this.#passages?.filter((passage) => starts.has(passage)) ?? [...starts];
  }

  all(): number[] {
    return this.#passages ?? [...this.corpus.catalog.files()]
      .filter(({ id }) => this.corpus.accepts(id))
      .flatMap(({ id, lengths }) => lengths.map((_, offset) => id + offset));
  }
}

/** Every accepted passage in which the phrase starts, among others. The first and last word may be partial. */
export function phraseCandidates(corpus: Corpus, phrase: Phrase): number[] {
  if (phrase.folded === "") return [];
  const { vocabulary } = corpus;
  const pieces = scan(phrase.folded);
  const words = closedWords(pieces);
  const isComplete = (word: string, at: number): boolean =>
    at > 0 && at < words.length - 1 || kindAt(word, 0) === IDEOGRAPH;
  const candidates = new Candidates(corpus);

  const tokens = [...new Set([...words.filter(isComplete), ...pieces.symbols])];
  const known = new Map(vocabulary.known(tokens));
  const clues = tokens.map((token): Clue => known.has(token) ? [[token, known.get(token)!]] : []);
  for (const clue of clues.sort((a, b) => costOf(a) - costOf(b))) candidates.narrow(clue);

  const last = words.length - 1;
  if (last > 0 && !isComplete(words[last], last)) {
    candidates.narrow(vocabulary.startingWith(words[last], candidates.mostWords));
  }
  if (last >= 0 && !isComplete(words[0], 0) && candidates.count >= COST_OF_VOCABULARY_SCAN) {
    const clue = vocabulary.containing(last > 0 ? `${words[0]} ` : words[0], candidates.mostWords);
    candidates.narrow(clue, words[0] === phrase.folded);
  }
  return candidates.all();
}

/** The match that starts in this passage, though it may end in the next. */
export function findInPassage(corpus: Corpus, phrase: Phrase, passage: number): PhraseMatch | undefined {
  return phrase.find(corpus.passage(passage).folded, () => corpus.following(passage)?.folded);
}
