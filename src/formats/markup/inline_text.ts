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
      const start = text.indexOf(core);
      const after = text.slice(start + core.length);
      const next = this.#runs[at + 1];
      const following = after + (next && !next.shift ? next.text.slice(0, 8) : "");
      const ordinal = shift === "^" && ordinalSign(this.#runs[at - 1]?.text.slice(-2) ?? "", core, following);
      return text.slice(0, start) + (ordinal || script(shift, core, following)) + after;
    }).join("");
  }
}

/** 1st, 1º, nº and 2ª lei are typed as raised letters. A raised `a` with no word after it is an exponent. */
function ordinalSign(before: string, raised: string, after: string): string | undefined {
  if (raised === "o" && /(?:\d|\bn)\.?$/i.test(before)) return "º";
  if (!/\d\.?$/.test(before)) return undefined;
  if (raised === "a" && /^ \p{L}{3}/u.test(after)) return "ª";
  return /^(?:st|nd|rd|th)$/.test(raised) ? raised : undefined;
}
