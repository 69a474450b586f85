import { type Raster, resize } from "../raster.ts";
import { scaling, transformed } from "../transform.ts";
import { LAYOUTS, type Paragraph, runTesseract } from "./tesseract.ts";

/** Prose is read as well at this share of its width, even in a condensed font. Much narrower, a photocopy is not. */
const NARROWING = 0.8;
/**
 * A table from each grey to a darker one. Narrowing fades thin strokes, and a faded line costs a second reading.
 * With more darkening, a photo's grain would fill the gap between columns.
 */
const DARKER = Uint8Array.from({ length: 256 }, (_, level) => Math.round(255 * (level / 255) ** 1.5));

/** Tesseract steps along each line, so narrower letters take it less time. The boxes are those of `page`. */
export async function readNarrowed(page: Raster): Promise<Paragraph[]> {
  const narrow = resize(page, { width: Math.ceil(page.width * NARROWING), height: page.height });
  const { data } = narrow;
  for (let at = 0; at < data.length; at++) data[at] = DARKER[data[at]];
  const toPage = scaling(page.width / narrow.width, 1);
  const paragraphs = await runTesseract(narrow, LAYOUTS.columns);
  return paragraphs.map((lines) =>
    lines.map((words) => words.map((word) => ({ ...word, box: transformed(word.box, toPage) })))
  );
}
