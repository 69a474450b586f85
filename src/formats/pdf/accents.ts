import { endOf, type Glyph } from "./glyph.ts";

// deno-fmt-ignore
const COMBINING: ReadonlyMap<string, string> = new Map(Object.entries({
  "`": "\u0300", "ˋ": "\u0300", "´": "\u0301", "ˊ": "\u0301", "^": "\u0302", "ˆ": "\u0302", "~": "\u0303",
  "˜": "\u0303", "¯": "\u0304", "ˉ": "\u0304", "˘": "\u0306", "˙": "\u0307", "¨": "\u0308", "˚": "\u030a",
  "˝": "\u030b", "ˇ": "\u030c", "¸": "\u0327", "˛": "\u0328",
}));
const DOTTED: Readonly<Record<string, string>> = { "ı": "i", "ȷ": "j" };
/** TeX sets these two keyboard signs with its accents. */
const ALONE: Readonly<Record<string, string>> = { "ˆ": "^", "˜": "~" };
const NEGATION = "\u0338";
/** How far from its letter, in drawing order, an accent is looked for. */
const NEIGHBOURS = [1, -1, 2, -2, 3, -3];

function combiningFormOf({ text }: Glyph): string | undefined {
  const code = text.charCodeAt(0);
  if (code < 0x5e || (code >= 0x61 && code <= 0x7a) || text.length > 1) return undefined;
  const isCombining = (code >= 0x300 && code <= 0x36f) || (code >= 0x20d0 && code <= 0x20ef);
  return isCombining ? text : COMBINING.get(text);
}

function sitsOn(accent: Glyph, base: Glyph | undefined): base is Glyph {
  if (!base || base.angle !== accent.angle || Math.abs(base.y - accent.y) > 0.7 * base.size) return false;
  if (accent.text === NEGATION) return Math.abs(base.x - accent.x) < 0.2 * base.size;
  const middle = accent.x + accent.width / 2;
  const inset = accent.width > 0 ? 0.1 * base.width : 0.3 * base.width;
  return middle > base.x + inset && middle < endOf(base) + (accent.width > 0 ? 0 : 0.1 * base.size) &&
    /^[\p{L}\p{N}]/u.test(base.text) && !combiningFormOf(base);
}

/** Puts each accent that was drawn by itself on the letter under it. One that stands beside a letter stays. */
export function withAccentsAttached(glyphs: readonly Glyph[]): Glyph[] {
  return glyphs.filter((glyph, index) => {
    if (glyph.text === "/" && glyphs[index + 1]?.text === "∈" && glyphs[index + 1].x < glyph.x) {
      glyphs[index + 1].text = "∉";
      return false;
    }
    const combining = combiningFormOf(glyph);
    if (!combining) return true;
    const offset = NEIGHBOURS.find((offset) => sitsOn(glyph, glyphs[index + offset])) ??
      (combining === glyph.text && index > 0 ? -1 : undefined);
    if (offset === undefined) {
      glyph.text = ALONE[glyph.text] ?? glyph.text;
      return true;
    }
    const base = glyphs[index + offset];
    base.text = ((DOTTED[base.text] ?? base.text) + combining).normalize("NFC");
    if (offset > 0) base.afterSpace ||= glyph.afterSpace;
    return false;
  });
}
