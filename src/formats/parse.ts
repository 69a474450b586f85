import { type Document, type Parser, UnreadableError } from "./document.ts";
import type { Format, PlainFormat } from "./file_types.ts";
import { parseHtml } from "./html.ts";
import { parseLatex } from "./latex.ts";
import { parseNotebook } from "./notebook.ts";
import { isPlain, parsePlain } from "./plain.ts";
import { parseSubtitles } from "./subtitles.ts";
import { parseZipped } from "./zipped.ts";

const PARSERS: Record<Exclude<Format, PlainFormat>, Parser> = {
  latex: parseLatex,
  html: parseHtml,
  subtitles: parseSubtitles,
  notebook: parseNotebook,
  // pdf.js is large, so it is evaluated only when a PDF comes.
  pdf: async (bytes) => (await import("./pdf/pdf.ts")).parsePdf(bytes),
  docx: parseZipped,
  pptx: parseZipped,
  odt: parseZipped,
  odp: parseZipped,
  epub: parseZipped,
};

/** Reads a file of any format. Every failure is an `UnreadableError`. */
export async function parseDocument(format: Format, bytes: Uint8Array): Promise<Document> {
  try {
    return isPlain(format) ? parsePlain(format, bytes) : await PARSERS[format](bytes);
  } catch (error) {
    if (error instanceof UnreadableError) throw error;
    throw Object.assign(new UnreadableError({ kind: "damaged" }), { cause: error });
  }
}
