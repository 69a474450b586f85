import type { CleanDocument } from "../safety/clean_document.ts";
import type { CleanText } from "../safety/clean_text.ts";
import { namePassage, passagesOf, passageTokens } from "./passages.ts";
import { type WordBatch, WordTally } from "./word_tally.ts";

/** A file analysed for the index. Made of few, flat strings, so that it crosses from a worker cheaply. */
export interface IndexEntry {
  /** The document as JSON, less its pages' text. */
  frame: string;
  /** The file's name, then its text: each a `Passage` as JSON, its tokens, and its length in words. */
  passages: { json: string; tokens: string; length: number }[];
  vocabulary: WordBatch[];
}

export function indexEntry(path: CleanText, document: CleanDocument): IndexEntry {
  const tally = new WordTally();
  const passages = [namePassage(path), ...passagesOf(document)].map((passage) => {
    const { tokens, length } = passageTokens(passage);
    tally.addPassage(tokens);
    return { json: JSON.stringify(passage), tokens, length };
  });
  const frame = JSON.stringify({ ...document, pages: document.pages.map((page) => ({ ...page, text: "" })) });
  return { frame, passages, vocabulary: [...tally.batches()] };
}
