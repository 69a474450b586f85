import type { Font, PdfGlyph } from "./font.ts";
import { type Box, type Matrix, multiply } from "./geometry.ts";
import type { Glyph } from "./glyph.ts";

/** The part of PDF's graphics state that places text. */
export interface Pen {
  transform: Matrix;
  clip: Box;
  font?: Font;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
  /** Where the current line starts, and how far the pen has moved from there. */
  line: Matrix;
  advance: number;
  afterSpace: boolean;
}

export function startLine(pen: Pen, line: Matrix): void {
  pen.line = line;
  pen.advance = 0;
}

export function moveLine(pen: Pen, x: number, y: number): void {
  startLine(pen, multiply(pen.line, [1, 0, 0, 1, x, y]));
}

/** Adds the glyphs of one text operator that a reader can see. Numbers among them move the pen back. */
export function write(pen: Pen, items: readonly (PdfGlyph | number)[], glyphs: Glyph[]): void {
  const { font, fontSize, stretch, clip } = pen;
  if (!font) return;
  const matrix = multiply(pen.transform, pen.line);
  const stepX = font.vertical ? -matrix[2] : matrix[0] * stretch;
  const stepY = font.vertical ? -matrix[3] : matrix[1] * stretch;
  const scale = Math.hypot(stepX, stepY);
  const forward = Math.sign(fontSize * font.unit);
  const angle = (Math.round(Math.atan2(stepY * forward, stepX * forward) * 180 / Math.PI) + 360) % 360;
  const [cos, sin] = [Math.cos(angle * Math.PI / 180), Math.sin(angle * Math.PI / 180)];
  const height = Math.abs((matrix[0] * matrix[3] - matrix[1] * matrix[2]) * stretch) / scale;
  const size = Math.abs(fontSize) * height * font.emSize;
  if (!(size > 0)) return;

  for (const item of items) {
    if (typeof item === "number") {
      pen.advance += (font.vertical ? item : -item) * fontSize / 1000;
      continue;
    }
    const x = matrix[4] + matrix[2] * pen.rise + stepX * pen.advance;
    const y = matrix[5] + matrix[3] * pen.rise + stepY * pen.advance;
    const width = (font.vertical ? -(item.vmetric?.[0] ?? -1000) : item.width) * font.unit * fontSize;
    const spacing = pen.characterSpacing + (item.isSpace ? pen.wordSpacing : 0);
    pen.advance += width + (font.vertical ? -spacing : spacing);

    const text = font.read(item);
    if (text === " ") pen.afterSpace = true;
    if (text === " " || text === "") continue;
    if (x < clip.left - size || x > clip.right + size || y < clip.top - size || y > clip.bottom + size) {
      continue;
    }
    glyphs.push({
      text,
      x: x * cos + y * sin,
      y: y * cos - x * sin,
      width: Math.abs(width) * scale,
      size,
      angle,
      font,
      afterSpace: pen.afterSpace,
    });
    pen.afterSpace = false;
  }
}
