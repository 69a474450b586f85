import { type Document, UnreadableError } from "./document.ts";
import type { Format } from "./file_types.ts";
import { isPlain, parsePlain } from "./plain.ts";

/** Reads a file of any format. Every failure is an `UnreadableError`. */
export async function parseDocument(format: Format, bytes: Uint8Array): Promise<Document> {
  try {
    if (format === "pdf") return await (await import("./pdf/pdf.ts")).parsePdf(bytes);
    return parsePlain(isPlain(format) ? format : "text", bytes);
  } catch (error) {
    throw error instanceof UnreadableError ? error : new UnreadableError({ kind: "damaged" });
  }
}
