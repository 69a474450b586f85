import type { Shift } from "../math/linear.ts";
import { InlineText } from "./inline_text.ts";

/** Writes text as a browser spaces it. Spaces and line breaks wait for the next word, so none dangles. */
export class LineWriter {
  /** The line of the last word written. */
  line = 1;
  readonly #text = new InlineText();
  #wantedLine = 1;
  #spaced = true;
  #lineIsEmpty = true;
  #blockEnded = false;
  #prefix = "";

  /** The next word goes on this line, unless it is the rest of a word that a tag split over two lines. */
  moveTo(line: number): void {
    this.#wantedLine = Math.max(this.#wantedLine, line);
  }

  newLine(): void {
    this.#wantedLine++;
    this.space();
  }

  endBlock(): void {
    this.#blockEnded = true;
    this.space();
  }

  space(): void {
    this.#spaced = true;
  }

  /** Goes before the next word, on whichever line that falls. */
  prefix(text: string): void {
    this.#prefix = text;
  }

  /** Keeps a table's next cell on the line of the one before. */
  joinCell(): void {
    this.#blockEnded = false;
    this.space();
    this.write("|", {});
    this.space();
  }

  write(text: string, { shift, preformatted }: { shift?: Shift; preformatted?: boolean }): void {
    if (preformatted) return this.#put(text, shift);
    const spaced = text.replace(/[ \t\f\u00a0]{2,}|[\t\f\u00a0]/g, " ");
    if (spaced.startsWith(" ")) this.space();
    const words = spaced.slice(spaced.startsWith(" ") ? 1 : 0, spaced.endsWith(" ") ? -1 : undefined);
    if (words === "") return;
    const split = !this.#spaced && this.#wantedLine > this.line ? words.indexOf(" ") : -1;
    if (split > 0) {
      this.#put(words.slice(0, split), shift);
      this.space();
    }
    this.#put(words.slice(split + 1), shift);
    if (spaced.endsWith(" ")) this.space();
  }

  toString(): string {
    return this.#text.toString() + "\n".repeat(this.#wantedLine - this.line);
  }

  #put(text: string, shift: Shift | undefined): void {
    if (this.#blockEnded && !this.#lineIsEmpty) this.moveTo(this.line + 1);
    if (this.#spaced && this.#wantedLine > this.line) {
      this.#text.add("\n".repeat(this.#wantedLine - this.line));
      this.line = this.#wantedLine;
    } else if (this.#spaced && !this.#lineIsEmpty) this.#text.add(" ", shift);
    this.#text.add(this.#prefix);
    this.#text.add(text, shift);
    this.#prefix = "";
    this.#spaced = this.#lineIsEmpty = this.#blockEnded = false;
  }
}
