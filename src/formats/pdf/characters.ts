/** Fonts whose codes mean something other than they say. */
export type Family = "text" | "calibri" | "symbol" | "dingbats" | "tex-ot1" | "tex-extension";

/** Stands for a glyph that the file does not name. */
export const UNKNOWN = "\ufffd";

/** Adobe's Symbol encoding, from 0x20 and from 0xa0. */
const SYMBOL_LOW =
  " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH =
  "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭";

/** The Wingdings that say something. The rest serve as bullets. */
// deno-fmt-ignore
const WINGDINGS: Readonly<Record<number, string>> = {
  0x20: " ", 0x4a: "☺", 0x4c: "☹", 0x6f: "□", 0xa8: "□", 0xdf: "←", 0xe0: "→", 0xe1: "↑", 0xe2: "↓",
  0xe7: "←", 0xe8: "→", 0xef: "⇦", 0xf0: "⇨", 0xf3: "⇔", 0xfb: "✗", 0xfc: "✓", 0xfd: "☒", 0xfe: "☑",
};

/** TeX's bitmap fonts name no glyph, so these arrive as control codes. T1 is TeX's newer text encoding. */
// deno-fmt-ignore
const T1: Readonly<Record<number, string>> = {
  0x00: "`", 0x01: "´", 0x02: "ˆ", 0x03: "˜", 0x04: "¨", 0x10: "“", 0x11: "”", 0x12: "„", 0x13: "«", 0x14: "»",
  0x15: "–", 0x16: "—", 0x17: "", 0x19: "ı", 0x1b: "ff", 0x1c: "fi", 0x1d: "fl", 0x1e: "ffi", 0x1f: "ffl",
  0x7f: "-", 0x88: "•",
};
// deno-fmt-ignore
const OT1: Readonly<Record<number, string>> = {
  0x0b: "ff", 0x0c: "fi", 0x0d: "fl", 0x0e: "ffi", 0x0f: "ffl", 0x10: "ı", 0x12: "`", 0x13: "´", 0x14: "ˇ",
  0x15: "˘", 0x16: "¯", 0x17: "˚", 0x18: "¸", 0x19: "ß", 0x22: "”", 0x5c: "“", 0x7b: "–", 0x7c: "—", 0x7f: "¨",
};

/** Ligatures that Unicode lacks, under the letters that printer drivers give them. */
const CALIBRI: Readonly<Record<string, string>> = { "Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf", "Ō": "ft" };

/** TeX's large signs, by the start of their glyph names. */
// deno-fmt-ignore
const LARGE_SIGNS = Object.entries({
  parenleft: "(", parenright: ")", bracketleft: "[", bracketright: "]", braceleft: "{", braceright: "}",
  angbracketleft: "⟨", angbracketright: "⟩", floorleft: "⌊", floorright: "⌋", ceilingleft: "⌈", ceilingright: "⌉",
  summation: "∑", product: "∏", integral: "∫", contintegral: "∮", union: "⋃", intersection: "⋂", radical: "√",
  logicaland: "⋀", logicalor: "⋁", slash: "/", vextend: "|", hat: "ˆ", tilde: "˜",
});

/** Ligatures, and the radicals that some fonts give in place of the ideograph they look like. */
const LOOK_ALIKES = /[\ufb00-\ufb06\u0132\u0133\u2f00-\u2fdf]/g;

export function familyOf(fontName: string, bitmapCodes: ReadonlySet<number>): Family {
  if (/cmex|mathextension|[tp]xex/i.test(fontName)) return "tex-extension";
  if (/wingdings|webdings|dingbats/i.test(fontName)) return "dingbats";
  if (/(?:^|\+)(?:symbol|standardsym)/i.test(fontName)) return "symbol";
  if (/calibri|carlito/i.test(fontName)) return "calibri";
  const hasOt1Code = [0x0b, 0x0c, 0x0d, 0x0e, 0x18].some((code) => bitmapCodes.has(code));
  // In T1 these two are the guillemets, which come in pairs.
  return hasOt1Code || (bitmapCodes.has(0x13) && !bitmapCodes.has(0x14)) ? "tex-ot1" : "text";
}

function symbolAt(code: number): string {
  return SYMBOL_LOW[code - 0x20] ?? SYMBOL_HIGH[code - 0xa0] ?? UNKNOWN;
}

/** Office moves symbol fonts to U+F000, and often keeps no name that tells which font it was. */
function privateUse(point: number, family: Family): string {
  const code = point - 0xf000;
  if (code < 0x20 || code > 0xff) return family === "text" || family === "calibri" ? UNKNOWN : "";
  if (family === "symbol") return symbolAt(code);
  if (family === "dingbats" || code === 0xa7 || code === 0xd8 || code === 0xfc) return WINGDINGS[code] ?? "•";
  return symbolAt(code);
}

/** What a reader sees in a glyph, given what pdf.js takes it for. `" "` is any space; `""` is nothing. */
export function characterOf(unicode: string, code: number, glyphName: string, family: Family): string {
  const point = unicode.codePointAt(0) ?? 0;
  const isBareCode = unicode.length === 1 && point === code;
  if (family === "tex-extension" && glyphName) {
    return LARGE_SIGNS.find(([start]) => glyphName.startsWith(start))?.[1] ?? "";
  }
  if (glyphName === "negationslash") return "\u0338";
  if (glyphName === "mapsto" && isBareCode) return "";
  if (family === "tex-ot1" && isBareCode && code in OT1) return OT1[code];
  if (family === "calibri" && unicode in CALIBRI) return CALIBRI[unicode];
  if (point >= 0xe000 && point <= 0xf8ff) return privateUse(point, family);
  if (family === "dingbats" && point <= 0xff) return WINGDINGS[point] ?? "•";
  if (/^\s+$/.test(unicode) && (!isBareCode || point >= 0x20 || point === 0x09)) return " ";
  if (/^\p{Cc}$/u.test(unicode)) return isBareCode || point >= 0x1b ? T1[point] ?? UNKNOWN : UNKNOWN;
  // A soft hyphen that is drawn is a hyphen. Office names each maths letter twice.
  return unicode.replace(/[\u00ad\u2010\u2011]/g, "-").replace(/^([\u{1d400}-\u{1d7ff}])\1$/u, "$1")
    .replace(LOOK_ALIKES, (character) => character.normalize("NFKC")).replace(
      /[\p{Cc}\p{Cs}\u2028\u2029]/gu,
      "",
    );
}
