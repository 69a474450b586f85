import type { CleanDocument } from "../safety/clean_document.ts";
import type { CleanText } from "../safety/clean_text.ts";
import { namePassage, passagesOf, passageTokens } from "./passages.ts";

/** A file analysed for the index. Made of few, flat strings, so that it crosses from a worker cheaply. */
export interface IndexEntry {
  /** The document as JSON, less its pages' text. */
  frame: string;
  /** The file's name, then its text: each a `Passage` as JSON, its tokens, and its length in words. */
  passages: { json: string; tokens: string; length: number }[];
  /** The distinct tokens of the file, in batches separated by spaces. */
  vocabulary: string[];
}

const BATCH_SIZE = 2000;

export function inBatches(words: ReadonlySet<string>): string[] {
  const all = [...words];
  return Array.from(
    { length: Math.ceil(all.length / BATCH_SIZE) },
    (_, batch) => all.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE).join(" "),
  );
}

export function indexEntry(path: CleanText, document: CleanDocument): IndexEntry {
  const distinct = new Set<string>();
  const passages = [namePassage(path), ...passagesOf(document)].map((passage) => {
    const { tokens, length } = passageTokens(passage);
    for (const token of tokens) distinct.add(token);
    return { json: JSON.stringify(passage), tokens: tokens.join(" "), length };
  });
  const frame = JSON.stringify({ ...document, pages: document.pages.map((page) => ({ ...page, text: "" })) });
  return { frame, passages, vocabulary: inBatches(distinct) };
}
