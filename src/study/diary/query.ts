import { foldName } from "../../library/names.ts";
import { clean } from "../../safety/clean.ts";
import type { Passage } from "./day_file.ts";

const INVISIBLE = /[\p{DI}\p{Cc}\s]/gu;

const compactTexts = new WeakMap<Passage, string>();

function compact(text: string): string {
  return foldName(text).replace(INVISIBLE, "");
}

function wordsOf(text: string): string[] {
  return foldName(text).split(/\s+/).filter((word) => word !== "");
}

/** Words in any order, or phrases in double quotes, found anywhere and without regard to case or accents. */
export class Query {
  readonly #terms: string[];
  readonly #compactTerms: string[];

  constructor(typed: string) {
    const terms = typed.split(/["“”]/).flatMap((part, index) =>
      index % 2 === 0 ? wordsOf(part) : wordsOf(part).join(" ") || []
    );
    this.#terms = terms.length > 0 ? terms : wordsOf(typed);
    this.#compactTerms = this.#terms.map(compact);
  }

  /** The cleaned text decides, so that no search confirms a masked secret. The raw text only rules out. */
  matches(passage: Passage): boolean {
    if (this.#terms.length === 0) return true;
    const raw = `${passage.heading}\n${passage.text}`;
    const rough = compactTexts.get(passage) ?? compact(raw);
    compactTexts.set(passage, rough);
    if (!this.#compactTerms.every((term) => rough.includes(term))) return false;
    const text = foldName(clean(raw).text).replace(/\s+/g, " ");
    return this.#terms.every((term) => text.includes(term));
  }

  /** About where the longest word of the query stands in `text`, for an excerpt; 0 if nowhere. */
  positionIn(text: string): number {
    const step = 200;
    const [word = ""] = this.#terms.flatMap((term) => term.split(" ")).sort((a, b) => b.length - a.length);
    // Folding changes lengths, so the text is folded in pieces whose positions are known.
    for (let start = 0; start < text.length; start += step) {
      const offset = foldName(text.slice(start, start + step + word.length)).indexOf(word);
      if (offset >= 0) return start + offset;
    }
    return 0;
  }
}
