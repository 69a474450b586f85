import { UnreadableError } from "./document.ts";
import { toNfc } from "./normalize.ts";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "utf-32le" | "utf-32be" | "windows-1252";

const SAMPLE = 8192;

const BYTE_ORDER_MARKS: [Encoding, number[]][] = [
  ["utf-32le", [0xff, 0xfe, 0, 0]],
  ["utf-32be", [0, 0, 0xfe, 0xff]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/**
 * The text of a file however it was saved: NFC, `\n` between lines, no byte-order mark.
 * `declared` is the charset that the file names for itself. It counts only where the bytes leave a doubt,
 * since editors convert a file and leave its declaration behind.
 */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  const wide = wideEncodingOf(bytes);
  const raw = wide ? decodeWide(bytes, wide) : strictUtf8(bytes) ?? decodeLegacy(bytes, declared);
  if (looksBinary(raw)) throw new UnreadableError({ kind: "binary" });
  // Stray NULs are padding left by a crash, or UTF-16 that PowerShell's `>>` added to a UTF-8 file.
  const text = raw.includes("\0") ? raw.replaceAll("\0", "") : raw;
  return toNfc(text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);
}

/** The encoding in which to add to the file. UTF-8 for plain ASCII and for an empty file. */
export function encodingOf(bytes: Uint8Array): Encoding {
  return wideEncodingOf(bytes) ??
    (strictUtf8(bytes) !== undefined || holdsUtf8(bytes) ? "utf-8" : "windows-1252");
}

function wideEncodingOf(bytes: Uint8Array): Encoding | undefined {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte));
  if (marked) return marked[0];
  const sample = bytes.subarray(0, SAMPLE);
  if (!sample.includes(0)) return undefined;
  // Without a mark, UTF-16 shows in the zero half of its spaces, line breaks and Latin letters.
  let little = 0;
  let big = 0;
  for (let at = 0; at + 1 < sample.length; at += 2) {
    if (sample[at] !== 0 && sample[at + 1] === 0) little++;
    if (sample[at] === 0 && sample[at + 1] !== 0) big++;
  }
  if (Math.max(little, big) * 20 < sample.length || Math.min(little, big) * 8 > Math.max(little, big)) {
    return undefined;
  }
  const hasByteWideLine = /[ -~]{4}[\r\n]|[ -~]{16}/.test(new TextDecoder("windows-1252").decode(sample));
  if (hasByteWideLine) return undefined;
  return little > big ? "utf-16le" : "utf-16be";
}

function decodeWide(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding.startsWith("utf-16")) return new TextDecoder(encoding).decode(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const parts: string[] = [];
  for (let at = 4; at + 4 <= bytes.length;) {
    const points: number[] = [];
    for (; at + 4 <= bytes.length && points.length < SAMPLE; at += 4) {
      const point = view.getUint32(at, encoding === "utf-32le");
      points.push(point > 0x10ffff ? 0xfffd : point);
    }
    parts.push(String.fromCodePoint(...points));
  }
  return parts.join("").toWellFormed();
}

export function strictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeLegacy(bytes: Uint8Array, declared = "windows-1252"): string {
  const decoder = legacyDecoder(declared);
  if (decoder.encoding !== "windows-1252" || !holdsUtf8(bytes)) return decoder.decode(bytes);
  const encoder = new TextEncoder();
  const strays = Array.from(
    { length: 256 },
    (_, byte) => encoder.encode(decoder.decode(Uint8Array.of(byte))),
  );
  const mended = new Uint8Array(bytes.length * 3);
  let size = 0;
  for (let at = 0; at < bytes.length;) {
    const end = at + sequenceLength(bytes, at);
    if (end === at) { for (const byte of strays[bytes[at++]]) mended[size++] = byte; }
    while (at < end) mended[size++] = bytes[at++];
  }
  return new TextDecoder().decode(mended.subarray(0, size));
}

function legacyDecoder(label: string): TextDecoder {
  try {
    const decoder = new TextDecoder(label);
    if (!decoder.encoding.startsWith("utf-")) return decoder;
  } catch {
    // An unknown label is as good as none.
  }
  return new TextDecoder("windows-1252");
}

/** Whether bytes that are not all UTF-8 are so in part. `É”` in Windows-1252 is valid UTF-8 by chance. */
function holdsUtf8(bytes: Uint8Array): boolean {
  let balance = 0;
  for (let at = 0; at < bytes.length;) {
    const length = sequenceLength(bytes, at);
    const lead = bytes[at];
    if (length === 2 && lead === 0xc3 && bytes[at + 1] > 0xa0) return true;
    if (length === 3 && (lead === 0xe2 || lead === 0xef)) return true;
    if (length !== 1) balance += length === 0 ? -1 : 1;
    at += length || 1;
  }
  return balance > 0;
}

/** The length of the UTF-8 sequence at `at`, or 0 if there is none. */
function sequenceLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at];
  if (lead < 0x80) return 1;
  const length = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (let next = 1; next < length; next++) if ((bytes[at + next] & 0xc0) !== 0x80) return 0;
  return length;
}

/** Text has next to no control codes, other than white space and a terminal's colours. */
function looksBinary(text: string): boolean {
  let end = Math.min(text.length, SAMPLE);
  while (end > 0 && text.charCodeAt(end - 1) === 0) end--;
  if (end === 0) return text.length > 0;
  let controls = 0;
  for (let at = 0; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === 0 ? text.charCodeAt(at + 1) < 7 : code < 7 || (code > 13 && code < 32 && code !== 27)) {
      controls++;
    }
  }
  return controls > 1 && controls * 40 > end;
}
