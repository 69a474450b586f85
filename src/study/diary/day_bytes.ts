/** A day file as some editor saved it: its encoding and its line ends. */

import { Buffer } from "node:buffer";
import { decodeText, type Encoding, encodingOf } from "../../formats/decode_text.ts";

const REFERENCE = /&#x([0-9A-F]{2,5}|10[0-9A-F]{4});/g;

/** Windows-1252 lacks most characters. They are written as Markdown's `&#x3B1;`, and read back here. */
export function decodeDay(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (!text.includes("&#x") || encodingOf(bytes) !== "windows-1252") return text;
  return text.replace(REFERENCE, (_, code) => String.fromCodePoint(parseInt(code, 16)));
}

/** The bytes that add `text` to a file in the file's own encoding and line ends. */
export function encodeAddition(existing: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(existing);
  const lines = text.replaceAll("\n", lineEndOf(existing, encoding));
  if (encoding === "windows-1252") {
    const bytes = encodeWindows1252(lines, 256);
    // Some runs of accented letters pass for UTF-8, which would change how the whole file is read.
    return encodingOf(Buffer.concat([existing, bytes])) === encoding ? bytes : encodeWindows1252(lines, 128);
  }
  // A file cut in the middle of a character would put everything after it out of step.
  const width = encode("\n", encoding).length;
  return Buffer.concat([new Uint8Array((width - existing.length % width) % width), encode(lines, encoding)]);
}

function lineEndOf(bytes: Uint8Array, encoding: Encoding): string {
  const file = Buffer.from(bytes);
  return ["\r\n", "\n", "\r"].find((end) => file.includes(encode(end, encoding))) ?? "\n";
}

function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === "utf-16le") return Buffer.from(text, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  if (!encoding.startsWith("utf-32")) return Buffer.from(text);
  const little = Buffer.from(Uint32Array.from(text, (character) => character.codePointAt(0)!).buffer);
  return encoding === "utf-32le" ? little : little.swap32();
}

/** Uses the first `size` byte values, and references for every other character. */
function encodeWindows1252(text: string, size: number): Uint8Array {
  const table = new TextDecoder("windows-1252").decode(Uint8Array.from({ length: size }, (_, byte) => byte));
  const reference = (character: string): string =>
    `&#x${character.codePointAt(0)!.toString(16).toUpperCase()};`;
  const written = text.normalize("NFC").replace(
    /&(?=#x)|\P{ASCII}/gu,
    (character) => character !== "&" && table.includes(character) ? character : reference(character),
  );
  return Uint8Array.from(written, (character) => table.indexOf(character));
}
