import { type Document, type Problem, UnreadableError } from "../formats/document.ts";
import type { Format } from "../formats/file_types.ts";
import { cleanDocument } from "../safety/clean_document.ts";
import type { CleanText } from "../safety/clean_text.ts";
import { type OwnPaths, type PathHider, withPathsHidden } from "../safety/own_paths.ts";
import { type IndexEntry, indexEntry } from "../search/index_entry.ts";

export interface ExtractionRequest {
  path: CleanText;
  format: Format;
  bytes: Uint8Array<ArrayBuffer>;
  ownPaths: OwnPaths;
}

/** A file made ready for the index, or the reason why it cannot be. */
export interface Extraction {
  entry?: IndexEntry;
  pages?: number;
  problem?: Problem;
}

/** Extracts a file away from this thread. Undefined if it was stopped and is to be asked for again. Takes `bytes` over. */
export type Extractor = (request: ExtractionRequest, signal: AbortSignal) => Promise<Extraction | undefined>;

/** The one way in: parse, clean, and only then cut and analyse. */
export async function extract(
  path: CleanText,
  parse: () => Document | Promise<Document>,
  hidePaths: PathHider,
): Promise<Extraction> {
  try {
    const document = cleanDocument(withPathsHidden(await parse(), hidePaths));
    return { entry: indexEntry(path, document), pages: document.unit && document.pages.length };
  } catch (error) {
    return { problem: error instanceof UnreadableError ? error.problem : { kind: "damaged" } };
  }
}
