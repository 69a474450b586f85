import { type Document, type Heading, type Page, UnreadableError } from "./document.ts";
import { checkTextSize } from "./limits.ts";
import { toNfc } from "./normalize.ts";
import { addHeading } from "./outline.ts";

/** A paragraph or a table row. */
export interface Block {
  text: string;
  /** Set on a heading. */
  level?: number;
  /** A footnote or a comment, which follows the paragraph or the row that it belongs to. */
  aside?: boolean;
}

/** Gathers the pages of a format that has no lines of its own. */
export class DocumentBuilder {
  readonly #unit: Document["unit"];
  readonly #pages: Page[] = [];
  readonly #outline: Heading[] = [];
  #lines: string[] = [];
  #size = 0;

  constructor(unit?: Document["unit"]) {
    this.#unit = unit;
  }

  /** Adds a block's lines, without the empty ones. */
  add({ text, level }: Block): void {
    this.#count(text);
    if (level !== undefined) this.#addHeading(text, level, 1);
    for (const line of text.split(/[\r\n]+/)) if (line.trim()) this.#lines.push(line.trimEnd());
  }

  /** Starts a page with text that is kept line for line, and with its headings. */
  addVerbatim(text: string, headings: readonly Heading[] = []): void {
    this.#count(text);
    for (const { title, level, line } of headings) this.#addHeading(title, level, line);
    this.#lines.push(text);
  }

  endPage(hasFigures: boolean): void {
    const text = toNfc(this.#lines.join("\n").toWellFormed());
    this.#pages.push(hasFigures ? { text, hasFigures } : { text });
    this.#lines = [];
  }

  finish(): Document {
    const pages = this.#pages;
    if (pages.every((page) => page.text === "") && pages.some((page) => page.hasFigures)) {
      throw new UnreadableError({ kind: "no_text" });
    }
    if (pages.length === 0) this.endPage(false);
    return { ...(this.#unit && { unit: this.#unit }), pages, outline: this.#outline };
  }

  #addHeading(title: string, level: number, line: number): void {
    addHeading(this.#outline, title, level, this.#lines.length + line, this.#pages.length + 1);
  }

  #count(text: string): void {
    this.#size += text.length;
    checkTextSize(this.#size);
  }
}
