/** Words separated by spaces, and how many passages hold each. */
export interface WordBatch {
  words: string;
  passages: number[];
}

const BATCH_SIZE = 1000;
const SPACE = 0x20;
const FNV_PRIME = 0x01000193;
/** Unknown to whoever writes a file, who could otherwise make all its words collide. */
const SEED = Math.floor(Math.random() * 2 ** 31);

/**
 * Counts the passages that hold each word. It hashes words where they stand in the text: cutting each one out
 * for a `Map` takes several times as long, and was the largest cost of indexing.
 */
export class WordTally {
  readonly #words: string[] = [];
  readonly #hashes: number[] = [];
  readonly #passages: number[] = [];
  readonly #lastSeenIn: number[] = [];
  /** Open addressing. Each cell is empty (0), or one more than an index into the lists above. */
  #table = new Int32Array(1024);
  #passage = 0;

  get size(): number {
    return this.#words.length;
  }

  addPassage(tokens: string): void {
    const passage = ++this.#passage;
    this.#forEachWord(tokens, (index) => {
      if (this.#lastSeenIn[index] !== passage) this.#passages[index]++;
      this.#lastSeenIn[index] = passage;
    });
  }

  addBatch({ words, passages }: WordBatch, sign: 1 | -1): void {
    let next = 0;
    this.#forEachWord(words, (index) => this.#passages[index] += sign * passages[next++]);
  }

  *batches(): Generator<WordBatch> {
    for (let from = 0; from < this.size; from += BATCH_SIZE) {
      const to = from + BATCH_SIZE;
      yield { words: this.#words.slice(from, to).join(" "), passages: this.#passages.slice(from, to) };
    }
  }

  #forEachWord(text: string, visit: (index: number) => void): void {
    for (let start = 0, end = 0; start < text.length; start = ++end) {
      let hash = SEED;
      for (; end < text.length && text.charCodeAt(end) !== SPACE; end++) {
        hash = Math.imul(hash ^ text.charCodeAt(end), FNV_PRIME);
      }
      visit(this.#indexOf(text, start, end, hash >>> 2));
    }
  }

  #indexOf(text: string, start: number, end: number, hash: number): number {
    const mask = this.#table.length - 1;
    let cell = hash & mask;
    for (; this.#table[cell] !== 0; cell = cell + 1 & mask) {
      const index = this.#table[cell] - 1;
      if (this.#hashes[index] !== hash) continue;
      if (this.#words[index].length === end - start && text.startsWith(this.#words[index], start)) {
        return index;
      }
    }
    this.#table[cell] = this.#words.push(text.slice(start, end));
    this.#hashes.push(hash);
    this.#passages.push(0);
    this.#lastSeenIn.push(0);
    if (this.size * 2 > this.#table.length) this.#grow();
    return this.size - 1;
  }

  #grow(): void {
    this.#table = new Int32Array(this.#table.length * 4);
    const mask = this.#table.length - 1;
    this.#hashes.forEach((hash, index) => {
      let cell = hash & mask;
      while (this.#table[cell] !== 0) cell = cell + 1 & mask;
      this.#table[cell] = index + 1;
    });
  }
}
