import type { Extraction } from "../library/extraction.ts";
import type { AnalysedPassage, IndexEntry } from "../search/index_entry.ts";

/**
 * An extraction on its way between threads. Its passages go as buffers that are handed over: as strings, each
 * hop would copy a large file's text twice, and hold up the server while it did.
 */
export interface Parcel extends Omit<Extraction, "entry"> {
  entry?: Omit<IndexEntry, "passages">;
  buffers?: ArrayBuffer[];
}

const PASSAGES_PER_BUFFER = 64;

export function pack({ entry, ...outcome }: Extraction): Parcel {
  if (!entry) return outcome;
  const { passages, ...rest } = entry;
  // Neither JSON nor tokens hold a line break.
  const lines = Iterator.from(passages).map(({ json, tokens, length }) => `${json}\n${tokens}\n${length}`);
  const buffers: ArrayBuffer[] = [];
  const batch: string[] = [];
  const close = (): number => buffers.push(new TextEncoder().encode(batch.splice(0).join("\n")).buffer);
  for (const line of lines) if (batch.push(line) === PASSAGES_PER_BUFFER) close();
  if (batch.length > 0) close();
  return { ...outcome, entry: rest, buffers };
}

export function unpack({ entry, buffers = [], ...outcome }: Parcel): Extraction {
  return entry ? { ...outcome, entry: { ...entry, passages: passagesIn(buffers) } } : outcome;
}

function* passagesIn(buffers: readonly ArrayBuffer[]): Generator<AnalysedPassage> {
  for (const buffer of buffers) {
    const lines = new TextDecoder().decode(buffer).split("\n");
    for (let at = 0; at < lines.length; at += 3) {
      yield { json: lines[at], tokens: lines[at + 1], length: Number(lines[at + 2]) };
    }
  }
}
