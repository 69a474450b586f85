import type { Database } from "./database.ts";
import { rootOf, type Stems, stemsOf } from "./stems.ts";

export type WordCount = [word: string, files: number];

const MOST_PENDING = 4000;
const AFTER_EVERY_LETTER = "\u{10ffff}";

/** Every indexed token, with its stems and the number of files that hold it. */
export class Vocabulary {
  readonly #database: Database;
  /** Changes of count not yet written: files share most of their words, so this saves most writes. */
  readonly #pending = new Map<string, number>();
  /** All words between spaces, for substring scans. It may still hold words that have since gone. */
  #spelledOut: string | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Counts one file more, or one fewer, for each word of a batch. */
  count(batch: string, change: 1 | -1): void {
    for (const word of batch.split(" ")) this.#pending.set(word, (this.#pending.get(word) ?? 0) + change);
    if (this.#pending.size > MOST_PENDING) this.flush();
  }

  flush(): void {
    for (const [word, change] of this.#pending) {
      if (change === 0) continue;
      const isKnown =
        this.#database.run("UPDATE words SET files = files + ? WHERE word = ?", change, word) > 0;
      if (change < 0) this.#database.run("DELETE FROM words WHERE word = ? AND files <= 0", word);
      else if (!isKnown) this.#insert(word, change);
    }
    this.#pending.clear();
  }

  /** Drops what is held in memory, after a rollback or another process's write. */
  forget(): void {
    this.#pending.clear();
    this.#spelledOut = undefined;
  }

  /** Those of the words that exist, in alphabetical order. */
  known(words: readonly string[]): WordCount[] {
    return this.#database.list(
      "SELECT json_group_array(json_array(word, files)) FROM words WHERE word IN (SELECT value FROM json_each(?))",
      JSON.stringify(words),
    );
  }

  withStem(language: keyof Stems, stem: string): string[] {
    const root = rootOf(stem);
    return this.#database.list(
      `SELECT json_group_array(word) FROM words WHERE word BETWEEN ? AND ? AND coalesce(${language}, word) = ?`,
      root,
      root + AFTER_EVERY_LETTER,
      stem,
    );
  }

  /** Undefined when there are more than `most`. */
  startingWith(prefix: string, most: number): WordCount[] | undefined {
    const words = this.#database.list<WordCount>(
      `SELECT json_group_array(json_array(word, files))
       FROM (SELECT word, files FROM words WHERE word BETWEEN ? AND ? LIMIT ?)`,
      prefix,
      prefix + AFTER_EVERY_LETTER,
      most + 1,
    );
    return words.length > most ? undefined : words;
  }

  /** A `fragment` that ends in a space finds word endings. Undefined when there are more than `most`. */
  containing(fragment: string, most: number): WordCount[] | undefined {
    const all = this.#spelledOut ??= ` ${
      this.#database.value("SELECT group_concat(word, ' ') FROM words") ?? ""
    } `;
    const words: string[] = [];
    for (let at = all.indexOf(fragment); at >= 0; at = all.indexOf(fragment, at)) {
      const start = all.lastIndexOf(" ", at) + 1;
      at = all.indexOf(" ", at);
      if (words.push(all.slice(start, at)) > most) return undefined;
    }
    return this.known(words);
  }

  #insert(word: string, files: number): void {
    const { portuguese, english } = stemsOf(word);
    this.#database.run(
      "INSERT INTO words VALUES (?1, ?2, nullif(?3, ?1), nullif(?4, ?1))",
      word,
      files,
      portuguese,
      english,
    );
    if (this.#spelledOut !== undefined) this.#spelledOut += `${word} `;
  }
}
