import { decodeText } from "./decode_text.ts";
import { type Document, UnreadableError } from "./document.ts";
import { htmlText } from "./markup/html_text.ts";
import { toNfc } from "./normalize.ts";

/** The visible text, each word on the line where the file has it. */
export function parseHtml(bytes: Uint8Array): Document {
  const { text, outline, hasFigures } = htmlText(decodeHtml(bytes), "source");
  if (hasFigures && text.trim() === "") throw new UnreadableError({ kind: "no_text" });
  return { pages: [{ text: toNfc(text), ...(hasFigures && { hasFigures }) }], outline, sparse: true };
}

export function decodeHtml(bytes: Uint8Array): string {
  const head = new TextDecoder("windows-1252").decode(bytes.subarray(0, 8192));
  const declaration = /<(?:meta[^<>]{1,200}charset|\?xml[^<>]{1,40}encoding) ?= ?["']?([\w-]{1,30})/i;
  return decodeText(bytes, declaration.exec(head)?.[1]);
}
