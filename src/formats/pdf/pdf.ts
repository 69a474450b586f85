import type { PDFDocumentProxy } from "unpdf/pdfjs";
import { type Document, type Page, type Parser, UnreadableError } from "../document.ts";
import { UNKNOWN } from "./characters.ts";
import { type Fonts, readDrawing } from "./drawing.ts";
import { type OpenPdf, withPdf } from "./engine.ts";
import { type Layout, pagesWithFigures } from "./figures.ts";

import { outlineOf, tidy } from "./headings.ts";
import { joinHyphenated } from "./hyphenation.ts";
import { linesOf } from "./lines.ts";
import { scannedPages } from "./scans.ts";

interface ReadPage extends Layout {
  /** Part of the page could not be read. */
  damaged: boolean;
  /** It shows something other than the text that was read: a scan, outlined letters or unnamed glyphs. */
  unread: boolean;
}

const END_OF_FILE = 2048;
const MAX_LABEL = 40;
const NEVER_HYPHENATES = /powerpoint|google|keynote|canva/i;

async function readPage(
  { pdf, port, takeOmissions }: OpenPdf,
  number: number,
  fonts: Fonts,
): Promise<ReadPage> {
  try {
    const page = await pdf.getPage(number);
    takeOmissions();
    const { area, glyphs, marks, hasInvisibleText, hasLostFont } = await readDrawing(
      page,
      port.operatorsOf(page),
      fonts,
    );
    const { pictures, damage } = takeOmissions();
    page.cleanup();

    const legible = glyphs.filter((glyph) => !glyph.font.isGarbled());
    const lines = linesOf(legible, marks).filter((line) => line.text.replaceAll(UNKNOWN, "").trim() !== "");
    const isWordless = lines.length === 0 &&
      (pictures || glyphs.length > 0 || marks.some((mark) => mark.kind === "shape"));
    return {
      area,
      lines,
      marks: pictures ? marks : marks.filter((mark) => mark.kind !== "picture"),
      damaged: damage || hasLostFont,
      unread: isWordless || legible.length < glyphs.length || (pictures && hasInvisibleText),
    };
  } catch {
    return {
      area: { left: 0, top: 0, right: 1, bottom: 1 },
      lines: [],
      marks: [],
      damaged: true,
      unread: false,
    };
  }
}

async function hyphenates(pdf: PDFDocumentProxy): Promise<boolean> {
  const info: { Producer?: string; Creator?: string } = (await pdf.getMetadata().catch(() => null))?.info ??
    {};
  return !NEVER_HYPHENATES.test(`${info.Producer} ${info.Creator}`);
}

/** A file that was cut short still opens, with the pages whose content is gone left blank. */
function isCutShort(bytes: Uint8Array): boolean {
  return !new TextDecoder().decode(bytes.subarray(-END_OF_FILE)).includes("%%EOF");
}

async function readDocument(opened: OpenPdf, cutShort: boolean): Promise<Document> {
  const { pdf } = opened;
  const fonts: Fonts = new Map();
  const read: ReadPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) read.push(await readPage(opened, number, fonts));
  for (const page of read) page.damaged ||= cutShort && page.lines.length === 0;
  const scans = scannedPages(read);
  if (read.every((page, index) => scans[index] || page.lines.length === 0)) {
    const showsSomething = read.some((page) => page.unread || page.lines.length > 0);
    const kind = showsSomething ? "scanned" : read.some((page) => page.damaged) ? "damaged" : "no_text";
    throw new UnreadableError({ kind });
  }

  const figures = pagesWithFigures(read);
  const joined = joinHyphenated(read.map((page) => page.lines), await hyphenates(pdf));
  const layouts = read.map((page, index) => ({ ...page, lines: joined[index] }));
  const labels = await pdf.getPageLabels().catch(() => null);
  const pages = layouts.map(({ lines, damaged, unread }, index): Page => {
    const label = tidy(labels?.[index] ?? "");
    return {
      text: lines.map((line) => line.text).join("\n"),
      ...label !== "" && label.length <= MAX_LABEL && label !== String(index + 1) && { label },
      ...(figures[index] || damaged || unread || scans[index]) && { hasFigures: true },
    };
  });
  return { unit: "page", pages, outline: await outlineOf(pdf, layouts) };
}

export const parsePdf: Parser = (bytes) =>
  withPdf(bytes, (opened) => readDocument(opened, isCutShort(bytes)));
