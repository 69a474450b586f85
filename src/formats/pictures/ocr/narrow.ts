import { type Raster, resize } from "../raster.ts";
import { scaling, transformed } from "../transform.ts";
import { LAYOUTS, type Paragraph, runTesseract } from "./tesseract.ts";

/** Prose is read as well at this share of its width, even in a condensed font. Much narrower, a photocopy is not. */
const NARROWING = 0.8;

/** Tesseract steps along each line, so narrower letters take it less time. The boxes are those of `page`. */
export async function readNarrowed(page: Raster): Promise<Paragraph[]> {
  const narrow = resize(page, { width: Math.ceil(page.width * NARROWING), height: page.height });
  const toPage = scaling(page.width / narrow.width, 1);
  const paragraphs = await runTesseract(narrow, LAYOUTS.columns);
  return paragraphs.map((lines) =>
    lines.map((words) => words.map((word) => ({ ...word, box: transformed(word.box, toPage) })))
  );
}
