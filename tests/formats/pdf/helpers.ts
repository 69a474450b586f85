import { parsePdf } from "../../../src/formats/pdf/pdf.ts";
import { type PdfParts, writePdf } from "../../support/pdf.ts";

export const read = async (parts: PdfParts) => await parsePdf(writePdf(parts));

/** The text of a one-page PDF with these operators. */
export async function textOf(content: string, parts: Omit<PdfParts, "pages"> = {}) {
  return (await read({ ...parts, pages: [content] })).pages[0].text;
}

/** One line of text operators, in Helvetica unless they choose another font. */
export const line = (operators: string, y = 700) => `BT /F1 12 Tf 72 ${y} Td ${operators} ET\n`;

/** A font `/X` whose codes, from `A` on, stand for these strings. Each glyph is half an em wide. */
export function fontOf(strings: string[], name = "Custom") {
  const hex = (text: string) =>
    text.split("").map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0")).join("");
  const pairs = strings.map((text, at) => `<${(65 + at).toString(16)}> <${hex(text)}>`).join("\n");
  return {
    objects: [{
      stream:
        `1 begincodespacerange <00> <ff> endcodespacerange ${strings.length} beginbfchar ${pairs} endbfchar`,
    }],
    fonts:
      `/X << /Type /Font /Subtype /TrueType /BaseFont /${name} /ToUnicode 1 0 R /FirstChar 65 /LastChar 90
      /Widths [${"500 ".repeat(26)}] /FontDescriptor << /FontName /${name} /Flags 32 >> >>`,
  };
}

/** A font `/X` like TeX's bitmap ones, which has these codes and does not say what they are. */
export function bitmapFontOf(codes: string) {
  const used = [...new Set(codes)].map((character) => character.charCodeAt(0));
  const widths = Array.from({ length: 256 }, (_, code) => used.includes(code) ? 45 + code % 7 : 0);
  return {
    objects: [{ stream: "50 0 0 0 50 50 d1 0 0 50 50 re f" }],
    fonts: `/X << /Type /Font /Subtype /Type3 /FontMatrix [0.01 0 0 0.01 0 0] /FontBBox [0 0 50 70]
      /FirstChar 0 /LastChar 255 /Widths [${widths.join(" ")}]
      /Encoding << /Differences [${used.map((code) => `${code} /a${code}`).join(" ")}] >>
      /CharProcs << ${used.map((code) => `/a${code} 1 0 R`).join(" ")} >> >>`,
  };
}

/** A font `/X` of two-byte codes that is not embedded and has no map to Unicode of its own. */
export function cidFont(encoding: string, ordering: string) {
  return {
    fonts: `/X << /Type /Font /Subtype /Type0 /BaseFont /Custom /Encoding /${encoding} /DescendantFonts [<<
      /Type /Font /Subtype /CIDFontType0 /BaseFont /Custom /FontDescriptor << /FontName /Custom /Flags 4 >>
      /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >> >>] >>`,
  };
}
