import type { FileEntry } from "../folder/entry.ts";
import { countAnnotations, type Document, type Problem, UnreadableError } from "../formats/document.ts";
import type { PlainFormat } from "../formats/file_types.ts";
import { isPlain } from "../formats/plain.ts";
import { type CleanDocument, cleanDocument } from "../safety/clean_document.ts";
import { pathHider, withPathsHidden } from "../safety/own_paths.ts";
import { type AnalysedPassage, indexEntry } from "../search/index/index_entry.ts";
import type { JobInput, JobOutput } from "./jobs.ts";
import { recognitionState, withRecognised } from "./pictures/recognised_text.ts";

/** Raise it when a change in `formats` or `safety` alters what a file becomes: stored documents outlive releases. */
export const EXTRACTOR_VERSION = 4;

/** Cleaning and analysing this much text holds the server's thread for a few tens of milliseconds. */
const INLINE_BYTES = 128 * 1024;
const PASSAGES_PER_BUFFER = 64;

/** What a file's bytes amount to. It depends on no path and no setting, so it can be stored by content. */
export type Extraction = { document: CleanDocument } | { problem: Problem };

/** The file's format, if it is small plain text that needs no sandboxed job. */
export function inlineFormat({ type, size }: FileEntry): PlainFormat | undefined {
  return isPlain(type.format) && size <= INLINE_BYTES ? type.format : undefined;
}

/** The one way in: what is parsed is cleaned before anything cuts or stores it. Throws only for a fault of ours. */
export async function extract(parse: () => Document | Promise<Document>): Promise<Extraction> {
  try {
    return { document: cleanDocument(await parse()) };
  } catch (error) {
    if (error instanceof UnreadableError) return { problem: error.problem };
    throw error;
  }
}

/** Passages go in batches, so that the server can answer calls between decoding one and the next. */
export function analyse({ bytes, path, ownPaths, recognised }: JobInput<"analyse">): JobOutput<"analyse"> {
  const extraction = fromJson<Extraction>(bytes);
  if ("problem" in extraction) return { buffers: [], problem: extraction.problem };
  const { document: own } = extraction;
  if (!recognised && own.withoutPictures) return { buffers: [], problem: own.withoutPictures };
  const document = withPathsHidden(recognised ? withRecognised(own, recognised) : own, pathHider(ownPaths));
  const batches = Map.groupBy(indexEntry(path, document), (_, at) => Math.floor(at / PASSAGES_PER_BUFFER));
  return {
    buffers: Array.from(batches.values(), toJson),
    pages: document.unit && document.pages.length,
    recognition: recognised && recognitionState(document),
    annotations: countAnnotations(document),
    isPartial: document.pages.some(({ partial }) => partial),
  };
}

export function passagesIn(buffers: readonly ArrayBuffer[]): Iterable<AnalysedPassage> {
  return buffers.values().flatMap(fromJson<AnalysedPassage[]>);
}

export function toJson(value: unknown): ArrayBuffer {
  return new TextEncoder().encode(JSON.stringify(value)).buffer;
}

export function fromJson<Value>(buffer: ArrayBuffer): Value {
  return JSON.parse(new TextDecoder().decode(buffer));
}
