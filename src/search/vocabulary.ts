import { Buffer } from "node:buffer";
import type { Database } from "./database.ts";
import { rootOf, type Stems, stemsOf } from "./stems.ts";
import { type WordBatch, WordTally } from "./word_tally.ts";

export type WordCount = [word: string, passages: number];

const MOST_PENDING = 12_000;

const AFTER_EVERY_LETTER = "\u{10ffff}";
const AS_COUNTS = "json_group_array(json_array(word, passages))";

/** Every indexed token, with its stems and the number of passages that hold it. */
export class Vocabulary {
  readonly #database: Database;
  /** Changes of count not yet written: files share most of their words, so this saves most writes. */
  #pending = new WordTally();
  /** Changes taken from `#pending`, to be written a batch at a time. */
  #due: WordBatch[] = [];
  /**
   * All words between spaces, for substring scans. It may still hold words that have since gone. Each character
   * is one byte of UTF-8, which halves the memory and the time of a scan.
   */
  #spelledOut: string | undefined;
  /** The words added since `#spelledOut` was read. */
  #added: string[] = [];

  constructor(database: Database) {
    this.#database = database;
  }

  *count(batch: WordBatch, sign: 1 | -1): Generator<void> {
    this.#pending.addBatch(batch, sign);
    yield;
    if (this.#pending.size >= MOST_PENDING) yield* this.writePending();
  }

  flush(): void {
    for (const _ of this.writePending());
  }

  /** Drops what is held in memory, after a rollback or another process's write. */
  forget(): void {
    this.#pending = new WordTally();
    this.#due = [];
    this.#spelledOut = undefined;
  }

  /** Those of the words that exist, in alphabetical order. */
  known(words: readonly string[]): WordCount[] {
    return this.#database.list(
      `SELECT ${AS_COUNTS} FROM words WHERE word IN (SELECT value FROM json_each(?))`,
      JSON.stringify(words),
    );
  }

  withStem(language: keyof Stems, stem: string): WordCount[] {
    const root = rootOf(stem);
    return this.#database.list(
      `SELECT ${AS_COUNTS} FROM words WHERE word BETWEEN ? AND ? AND coalesce(${language}, word) = ?`,
      root,
      root.length < 2 ? root : root + AFTER_EVERY_LETTER,
      stem,
    );
  }

  /** Undefined when there are more than `most`. */
  startingWith(prefix: string, most: number): WordCount[] | undefined {
    const words = this.#database.list<WordCount>(
      `SELECT ${AS_COUNTS} FROM (SELECT word, passages FROM words WHERE word BETWEEN ? AND ? LIMIT ?)`,
      prefix,
      prefix + AFTER_EVERY_LETTER,
      most + 1,
    );
    return words.length > most ? undefined : words;
  }

  /** A `fragment` that ends in a space finds word endings. Undefined when there are more than `most`. */
  containing(fragment: string, most: number): WordCount[] | undefined {
    const all = this.#allWords();
    const sought = new RegExp(RegExp.escape(Buffer.from(fragment).toString("latin1")), "g");
    const words = this.#added.filter((word) => `${word} `.includes(fragment));
    for (let match = sought.exec(all); match && words.length <= most; match = sought.exec(all)) {
      sought.lastIndex = all.indexOf(" ", match.index);
      const word = all.slice(all.lastIndexOf(" ", match.index) + 1, sought.lastIndex);
      words.push(Buffer.from(word, "latin1").toString());
    }
    return words.length > most ? undefined : this.known(words);
  }

  #allWords(): string {
    if (!this.#spelledOut) {
      const bytes = this.#database.value<Uint8Array>(
        "SELECT CAST(group_concat(word, ' ') || ' ' AS BLOB) FROM words",
      );
      this.#spelledOut = Buffer.from(bytes ?? []).toString("latin1");
      this.#added = [];
    }
    return this.#spelledOut;
  }

  /** A search between two steps flushes the rest, which is why the batches wait in a field. */
  *writePending(): Generator<void> {
    if (this.#pending.size > 0) {
      this.#due.push(...this.#pending.batches());
      this.#pending = new WordTally();
    }
    for (let batch = this.#due.shift(); batch; batch = this.#due.shift()) {
      for (const [at, word] of batch.words.split(" ").entries()) this.#change(word, batch.passages[at]);
      yield;
    }
  }

  #change(word: string, change: number): void {
    if (change === 0) return;
    const isKnown =
      this.#database.run("UPDATE words SET passages = passages + ? WHERE word = ?", change, word) > 0;
    if (change < 0) this.#database.run("DELETE FROM words WHERE word = ? AND passages <= 0", word);
    else if (!isKnown) this.#insert(word, change);
  }

  #insert(word: string, passages: number): void {
    const { portuguese, english } = stemsOf(word);
    this.#database.run(
      "INSERT INTO words VALUES (?1, ?2, nullif(?3, ?1), nullif(?4, ?1))",
      word,
      passages,
      portuguese,
      english,
    );
    if (this.#spelledOut && this.#added.push(word) > MOST_PENDING) this.#spelledOut = undefined;
  }
}
