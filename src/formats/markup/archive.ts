import { Inflate } from "fflate/browser";
import { encodingOf } from "../decode_text.ts";
import { UnreadableError } from "../document.ts";
import { checkUnzippedSize } from "../limits.ts";
import { type Consumer, parseXml, type XmlElement } from "./xml.ts";
import { readZipDirectory, type ZipEntry } from "./zip_directory.ts";

/** Deflate swells about a thousandfold at most, so one step adds no more than 16 MB. */
const INFLATE_STEP = 16 * 1024;
const DECODE_STEP = 256 * 1024;
/** What opening an entry counts as, so that naming a tiny one endlessly also meets the limit. */
const LEAST_COST = 2048;

/** A zip file whose entries are inflated on demand, within one budget. Names match in any letter case. */
export class Archive {
  readonly #entries: Map<string, ZipEntry>;
  #unzipped = 0;

  constructor(bytes: Uint8Array) {
    this.#entries = new Map(readZipDirectory(bytes).map((entry) => [keyOf(entry.name), entry]));
  }

  has(path: string): boolean {
    return this.#entries.has(keyOf(path));
  }

  bytes(path: string): Uint8Array {
    const entry = this.#entries.get(keyOf(path));
    if (!entry) throw new UnreadableError({ kind: "damaged" });
    if (entry.encrypted) throw new UnreadableError({ kind: "password" });
    this.#unzipped += Math.max(entry.size, LEAST_COST);
    checkUnzippedSize(this.#unzipped);
    const bytes = entry.deflated ? this.#inflate(entry) : entry.data;
    if (bytes.length !== entry.size) throw new UnreadableError({ kind: "damaged" });
    return bytes;
  }

  xml(path: string, consume?: Consumer): XmlElement {
    return parseXml(decodeInSteps(this.bytes(path)), consume);
  }

  /** For a part that a document can do without. */
  optionalXml(path: string | undefined): XmlElement | undefined {
    return path !== undefined && this.#entries.get(keyOf(path))?.size ? this.xml(path) : undefined;
  }

  /** The declared size may be a lie, so the output is counted as it comes and never kept beyond that size. */
  #inflate({ data, size }: ZipEntry): Uint8Array {
    const bytes = new Uint8Array(size);
    let length = 0;
    const inflater = new Inflate((chunk) => {
      if (length + chunk.length <= size) bytes.set(chunk, length);
      length += chunk.length;
      checkUnzippedSize(this.#unzipped - size + length);
    });
    for (let at = 0; at < data.length; at += INFLATE_STEP) {
      const before = length;
      inflater.push(data.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= data.length);
      // Input that gives nothing piles up in the inflater and is copied again at every step.
      if (length === before && at > 2 * length + 16 * INFLATE_STEP) break;
    }
    if (length !== size) throw new UnreadableError({ kind: "damaged" });
    return bytes;
  }
}

/** Where a link in the entry `from` leads. */
export function resolveLink(from: string, link: string): string {
  const parts = link.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const part of link.split("#")[0].split(/[/\\]/)) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** Writers disagree on whether a name is percent-encoded in the link, in the archive or in both. */
function keyOf(path: string): string {
  const name = path.slice(0, 1024).replaceAll("\\", "/").replace(/^\//, "");
  try {
    return decodeURIComponent(name).normalize().toLowerCase();
  } catch {
    return name.normalize().toLowerCase();
  }
}

function* decodeInSteps(bytes: Uint8Array): Generator<string> {
  const isLegacy = /encoding=.(?:iso-8859-1|windows-1252)/i.test(
    String.fromCharCode(...bytes.subarray(0, 60)),
  );
  const decoder = new TextDecoder(isLegacy ? "windows-1252" : encodingOf(bytes.subarray(0, 4)));
  for (let at = 0; at < bytes.length; at += DECODE_STEP) {
    yield decoder.decode(bytes.subarray(at, at + DECODE_STEP), { stream: true });
  }
}
