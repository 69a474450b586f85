import { script, type Shift } from "../math/linear.ts";

/** More than this is a sentence that someone shrank, not an exponent or an index. */
const LONGEST_SCRIPT = 40;

/** Joins runs of text, marking the raised and lowered ones. One exponent often spans several runs. */
export class InlineText {
  readonly #runs: { text: string; shift: Shift | undefined }[] = [];

  add(text: string, shift?: Shift): void {
    if (text === "") return;
    const last = this.#runs.at(-1);
    if (last && last.shift === shift) last.text += text;
    else this.#runs.push({ text, shift });
  }

  toString(): string {
    return this.#runs.map(({ text, shift }, at) => {
      const core = text.trim();
      if (!shift || core.length > LONGEST_SCRIPT || /^[®™©°ºª*†‡'’′.,]*$|^\[.*\]$|\n/.test(core)) return text;
      const isOrdinal = /^(?:st|nd|rd|th)$/.test(core) && /\d/.test(this.#runs[at - 1]?.text.at(-1) ?? "");
      if (isOrdinal) return text;
      const start = text.indexOf(core);
      const after = text.slice(start + core.length);
      const next = this.#runs[at + 1];
      return text.slice(0, start) + script(shift, core, after || (next?.shift ? "" : next?.text)) + after;
    }).join("");
  }
}
