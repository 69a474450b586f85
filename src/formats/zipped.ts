import { type Document, UnreadableError } from "./document.ts";
import { DocumentBuilder } from "./document_builder.ts";
import { EPUB_CONTAINER, readEpub } from "./epub.ts";
import { Archive } from "./markup/archive.ts";
import { readDocx } from "./office/docx.ts";
import { ODF_MANIFEST, readOdp, readOdt } from "./office/odf.ts";
import { OfficePart } from "./office/office_part.ts";
import { readPptx } from "./office/pptx.ts";

const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** Word, PowerPoint, OpenDocument and EPUB. The content decides which, since people rename one as another. */
export function parseZipped(bytes: Uint8Array): Document {
  // "New Word document" in Windows makes a file of no bytes.
  if (bytes.length === 0) return new DocumentBuilder().finish();
  if (COMPOUND_FILE.every((byte, at) => bytes[at] === byte)) {
    // Office wraps an encrypted document in its old container, which names its streams in UTF-16.
    const isLocked = new TextDecoder("utf-16le").decode(bytes).includes("EncryptedPackage");
    throw new UnreadableError({ kind: isLocked ? "password" : "damaged" });
  }
  const archive = new Archive(bytes);
  if (archive.has(EPUB_CONTAINER)) return readEpub(archive);
  if (archive.has("content.xml") || archive.has(ODF_MANIFEST)) {
    const type = archive.has("mimetype") ? new TextDecoder().decode(archive.bytes("mimetype")) : "";
    return type.includes("presentation") ? readOdp(archive) : readOdt(archive);
  }
  const [main] = [
    ...new OfficePart(archive).byType("officeDocument"),
    ...["word/document.xml", "ppt/presentation.xml"].filter((path) => archive.has(path))
      .map((path) => new OfficePart(archive, path)),
  ];
  if (main?.path.includes("presentation")) return readPptx(main);
  if (main?.path.includes("document")) return readDocx(main);
  throw new UnreadableError({ kind: "damaged" });
}
