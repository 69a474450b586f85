import { getResolvedPDFJS } from "unpdf";
import type { PDFPageProxy } from "unpdf/pdfjs";
import { Font, type PdfFont } from "./font.ts";
import {
  type Box,
  boxAround,
  heightOf,
  IDENTITY,
  intersection,
  type Matrix,
  multiply,
  widthOf,
} from "./geometry.ts";
import type { Glyph } from "./glyph.ts";
import { bracketsOfPath, kindOfPath, type PathKind } from "./paths.ts";
import { moveLine, type Pen, startLine, write } from "./pen.ts";

/** Something drawn that is not text. */
export interface Mark extends Box {
  kind: "picture" | PathKind;
  /** The opening and closing bracket, if that is what it looks like. */
  brackets?: string;
}

export interface Drawing {
  area: Box;
  glyphs: Glyph[];
  marks: Mark[];
  /** As text recognition lays over a scan. */
  hasInvisibleText: boolean;
}

/** More marks than this tell nothing new about a page. */
const MAX_MARKS = 3000;
const INVISIBLE = 3;
const UNIT_SQUARE = [0, 0, 1, 1];

/** Follows a page's operators to where each glyph and mark lands. `fonts` is kept from page to page. */
export async function readDrawing(page: PDFPageProxy, fonts: Map<string, Font>): Promise<Drawing> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const area = { left: 0, top: 0, right: width, bottom: height };
  const glyphs: Glyph[] = [];
  const marks: Mark[] = [];
  const freshPen = (): Pen => ({
    transform,
    clip: area,
    fontSize: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    stretch: 1,
    leading: 0,
    rise: 0,
    line: IDENTITY,
    advance: 0,
    afterSpace: false,
  });
  let pen = freshPen();
  const saved: Pen[] = [];
  let clipping = false;
  let masks = 0;
  let hasInvisibleText = false;
  // pdf.js leaves a picture out, so what remains of it is a change of scale that nothing is drawn in.
  let unusedScale: Matrix | undefined;

  const mark = (kind: Mark["kind"], box: Box, brackets?: string): void => {
    const seen = intersection(box, pen.clip);
    if (masks > 0 || widthOf(seen) < 0 || heightOf(seen) < 0) return;
    if (marks.length < MAX_MARKS) marks.push({ kind, brackets, ...seen });
  };
  const enter = (matrix: Matrix | null, clip: ArrayLike<number> | null): void => {
    if (matrix) pen.transform = multiply(pen.transform, matrix);
    if (clip) pen.clip = intersection(pen.clip, boxAround(clip, pen.transform));
  };

  for (let index = 0; index < fnArray.length; index++) {
    const args = argsArray[index];
    switch (fnArray[index]) {
      case OPS.save:
        saved.push({ ...pen });
        break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...pen });
        enter(args[0], args[1]);
        unusedScale = undefined;
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        if (unusedScale) mark("picture", boxAround(UNIT_SQUARE, unusedScale));
        unusedScale = undefined;
        pen = Object.assign(saved.pop() ?? pen, { afterSpace: pen.afterSpace });
        break;
      case OPS.transform:
        enter(args, null);
        unusedScale = pen.transform;
        break;
      case OPS.beginAnnotation:
        pen = freshPen();
        enter(null, args[1]);
        enter(args[2], null);
        enter(args[3], null);
        break;
      case OPS.beginGroup:
        if (args[0].smask) masks++;
        break;
      case OPS.endGroup:
        if (args[0].smask) masks--;
        break;
      case OPS.clip:
      case OPS.eoClip:
        clipping = true;
        break;
      case OPS.constructPath: {
        const [paint, [path], bounds] = args;
        if (path && paint !== OPS.endPath) {
          unusedScale = undefined;
          const kind = kindOfPath(path);
          mark(kind, boxAround(bounds, pen.transform), bracketsOfPath(path, kind));
        }
        if (clipping) enter(null, bounds);
        clipping = false;
        break;
      }
      case OPS.shadingFill:
        unusedScale = undefined;
        break;
      case OPS.beginText:
        startLine(pen, IDENTITY);
        break;
      case OPS.setTextMatrix:
        startLine(pen, args[0]);
        break;
      case OPS.setLeadingMoveText:
        pen.leading = -args[1];
        moveLine(pen, args[0], args[1]);
        break;
      case OPS.moveText:
        moveLine(pen, args[0], args[1]);
        break;
      case OPS.nextLine:
        moveLine(pen, 0, -pen.leading);
        break;
      case OPS.setLeading:
        pen.leading = args[0];
        break;
      case OPS.setCharSpacing:
        pen.characterSpacing = args[0];
        break;
      case OPS.setWordSpacing:
        pen.wordSpacing = args[0];
        break;
      case OPS.setHScale:
        pen.stretch = args[0] / 100;
        break;
      case OPS.setTextRise:
        pen.rise = args[0];
        break;
      case OPS.setTextRenderingMode:
        hasInvisibleText ||= args[0] === INVISIBLE;
        break;
      case OPS.setFont:
      case OPS.setGState: {
        const choice = fnArray[index] === OPS.setFont ? args : new Map(args[0]).get("Font");
        if (!choice) break;
        const [id, size] = choice;
        if (!fonts.has(id)) fonts.set(id, await loadFont(page, id));
        pen.font = fonts.get(id);
        pen.fontSize = size;
        break;
      }
      case OPS.showText:
        unusedScale = undefined;
        write(pen, args[0], glyphs);
    }
  }
  return { area, glyphs, marks, hasInvisibleText };
}

/** pdf.js hands over the text of an error in place of a font that it could not load. */
async function loadFont(page: PDFPageProxy, id: string): Promise<Font> {
  const font = await new Promise<PdfFont | string>((resolve) => page.commonObjs.get(id, resolve));
  return new Font(typeof font === "string" ? {} : font);
}
