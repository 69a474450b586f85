import assert from "node:assert/strict";
import type { Document, Problem } from "../../src/formats/document.ts";
import type { Format } from "../../src/formats/file_types.ts";
import { parseDocument } from "../../src/formats/parse.ts";

export function read(format: Format, file: string | Uint8Array): Promise<Document> {
  return parseDocument(format, typeof file === "string" ? new TextEncoder().encode(file) : file);
}

/** The lines of the first page. */
export async function linesOf(format: Format, file: string | Uint8Array): Promise<string[]> {
  return (await read(format, file)).pages[0].text.split("\n");
}

/** Each heading as `page:line level title`. */
export async function outlineOf(format: Format, file: string | Uint8Array): Promise<string[]> {
  return (await read(format, file)).outline.map((h) => `${h.page}:${h.line} ${h.level} ${h.title}`);
}

export function assertRefused(format: Format, file: string | Uint8Array, problem: Problem): Promise<void> {
  return assert.rejects(read(format, file), { name: "UnreadableError", problem });
}

export function utf16(text: string, order: "le" | "be" = "le"): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), order === "le");
  return new Uint8Array(view.buffer);
}

/** One byte a character. */
export function latin1(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
