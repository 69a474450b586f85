import { extractText, getDocumentProxy } from "unpdf";
import { type Parser, UnreadableError } from "../document.ts";

export const parsePdf: Parser = async (bytes) => {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error) => {
    throw new UnreadableError({ kind: error.name === "PasswordException" ? "password" : "damaged" });
  });
  try {
    const { text } = await extractText(pdf);
    if (text.every((page) => page.trim() === "")) throw new UnreadableError({ kind: "scanned" });
    return { unit: "page", pages: text.map((page) => ({ text: page.normalize("NFC") })), outline: [] };
  } finally {
    await pdf.loadingTask.destroy();
  }
};
