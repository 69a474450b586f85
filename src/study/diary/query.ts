import { clean } from "../../safety/clean.ts";
import { foldText } from "../fold_text.ts";
import type { Passage } from "./day_file.ts";

const roughTexts = new WeakMap<Passage, string>();

/** Holds every word that the cleaned text does, at a fraction of the cost of cleaning. */
function roughly(text: string): string {
  return foldText(text).replace(/\p{DI}/gu, "");
}

function wordsOf(text: string): string[] {
  return foldText(text).split(/\s+/).filter((word) => word !== "");
}

/** Words in any order, or phrases in double quotes, found anywhere and without regard to case or accents. */
export class Query {
  readonly #terms: string[];
  readonly #words: string[];

  constructor(typed: string) {
    const terms = typed.split(/["“”]/).flatMap((part, index) =>
      index % 2 === 0 ? wordsOf(part) : wordsOf(part).join(" ") || []
    );
    this.#terms = terms.length > 0 ? terms : wordsOf(typed);
    this.#words = this.#terms.flatMap((term) => roughly(term).split(" ")).sort((a, b) => b.length - a.length);
  }

  /** The cleaned text decides, so that no search confirms a masked secret. The raw text only rules out. */
  matches(passage: Passage): boolean {
    if (this.#terms.length === 0) return true;
    const raw = `${passage.heading}\n${passage.text}`;
    const rough = roughTexts.get(passage) ?? roughly(raw);
    roughTexts.set(passage, rough);
    if (!this.#words.every((word) => rough.includes(word))) return false;
    const text = foldText(clean(raw).text).replace(/\s+/g, " ");
    return this.#terms.every((term) => text.includes(term));
  }

  /** About where the longest word of the query stands in `text`, for an excerpt; 0 if nowhere. */
  positionIn(text: string): number {
    const step = 200;
    const [word = ""] = this.#words;
    // Folding changes lengths, so the text is folded in pieces whose positions are known.
    for (let start = 0; start < text.length; start += step) {
      const offset = foldText(text.slice(start, start + step + word.length)).indexOf(word);
      if (offset >= 0) return start + offset;
    }
    return 0;
  }
}
