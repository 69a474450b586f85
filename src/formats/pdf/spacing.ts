import { median } from "./geometry.ts";
import { endOf, gapBetween, type Glyph } from "./glyph.ts";

// Gaps are shares of the font size.
const WORD_GAP = 0.14;
/** No word space is narrower than this, so letters this far apart were spread on purpose. */
const NARROWEST_SPACE = 0.2;
const LOOSE = 0.04;
const WIDEST_TRACKING = 0.9;
const CELL_GAP = 2.5;
const MAX_CODE_SPACES = 40;

export const BULLET = /^[•●○◦▪■▶►]$/;

function isIdeograph({ text }: Glyph): boolean {
  const code = text.charCodeAt(0);
  return (code >= 0x2e80 && code < 0xa000) || (code >= 0xff00 && code < 0xffa0);
}

export const isCode = (glyph: Glyph): boolean => glyph.font.monospace && !isIdeograph(glyph);

/** Tells `A U L A S` from the options `A B C D E` or the walk `F B A D C E`. */
function looksLikeWords(text: string): boolean {
  const letters = text.normalize("NFD").toLowerCase().replace(/[^a-z]/g, "");
  const vowels = letters.replace(/[^aeiou]/g, "").length / letters.length;
  return letters.length >= 5 && vowels >= 0.28 && vowels <= 0.7 && /[l-u]/.test(letters) &&
    !/[^aeiou]{5}/.test(letters) && letters !== [...letters].sort().join("");
}

/** Closes up the glyphs from `start` to `end`, which all stand apart, if they are letter-spaced words. */
function closeUp(
  glyphs: readonly Glyph[],
  gaps: number[],
  start: number,
  end: number,
  spaces: number[],
): void {
  const inner = Array.from({ length: end - start }, (_, index) => start + 1 + index);
  const isLetter = (at: number): boolean => /^\p{L}/u.test(glyphs[at].text);
  const betweenLetters = inner.filter((at) => isLetter(at - 1) && isLetter(at));
  if (betweenLetters.length < 3 || betweenLetters.length < 0.5 * inner.length) return;
  const tracking = median(betweenLetters.map((at) => gaps[at]));
  const typed = betweenLetters.filter((at) => glyphs[at].afterSpace).length > 0.5 * betweenLetters.length;
  if (tracking > WIDEST_TRACKING) return;
  const drawsSpaces = inner.some((at) => glyphs[at].afterSpace) || glyphs[start].afterSpace;
  const certain = !typed && (tracking < NARROWEST_SPACE || drawsSpaces);
  if (!certain && !looksLikeWords(glyphs.slice(start, end + 1).map((glyph) => glyph.text).join(""))) return;
  for (const at of inner) {
    const isBreak = gaps[at] > tracking + NARROWEST_SPACE || (glyphs[at].afterSpace && !typed);
    if (!isBreak) spaces[at] = 0;
  }
}

function closeLetterSpacing(glyphs: readonly Glyph[], gaps: number[], spaces: number[]): void {
  const isLoose = (at: number): boolean => gaps[at] > LOOSE && gaps[at] < 2 * WIDEST_TRACKING;
  // Kerning may cancel a slight tracking between two capitals.
  const isSlight = (at: number): boolean => gaps[at] > LOOSE && gaps[at] < NARROWEST_SPACE;
  const isKerned = (at: number): boolean =>
    isSlight(at - 1) && isSlight(at + 1) && /\p{Lu}/u.test(glyphs[at].text);
  for (let first = 1; first < glyphs.length; first++) {
    if (!isLoose(first)) continue;
    let last = first;
    while (isLoose(last + 1) || isKerned(last + 1)) last++;
    if (last - first < 2) {
      first = last;
      continue;
    }
    // The run's outer gaps are word spaces when an ordinary word lies beyond them.
    const start = first > 1 && gaps[first - 1] <= LOOSE && spaces[first] ? first : first - 1;
    const end = gaps[last + 1] <= LOOSE && /\p{L}/u.test(glyphs[last + 1].text) && spaces[last]
      ? last - 1
      : last;
    if (end - start >= 3 && !isCode(glyphs[start])) closeUp(glyphs, gaps, start, end, spaces);
    first = last;
  }
}

function isSpace(before: Glyph, glyph: Glyph, gap: number): boolean {
  if (glyph.afterSpace) return true;
  // Justified ideographs and the letters of a listing are spread out.
  if ((isIdeograph(before) && isIdeograph(glyph)) || (isCode(before) && isCode(glyph))) return gap > 0.3;
  // Italic type leaves room for its slant before a closing sign.
  return gap > NARROWEST_SPACE || (gap > WORD_GAP && !/^[),.;:\]]/.test(glyph.text));
}

/** How many spaces stand before each glyph of a line. `code` keeps the width of each blank. */
export function spacesBefore(glyphs: readonly Glyph[], code: boolean): number[] {
  const gaps = [0];
  const spaces = [0];
  let furthest = glyphs[0];
  for (let at = 1; at < glyphs.length; at++) {
    const glyph = glyphs[at];
    const gap = gapBetween(furthest, glyph);
    gaps.push(gap);
    if (at === 1 && BULLET.test(furthest.text) && glyph.text !== furthest.text) spaces.push(1);
    else if (gap <= LOOSE) spaces.push(0);
    else if (code && isCode(glyph) && glyph.width > 0) {
      const cells = Math.floor((glyph.x - endOf(furthest)) / glyph.width + 0.45);
      spaces.push(Math.min(MAX_CODE_SPACES, Math.max(cells, Number(isSpace(furthest, glyph, gap)))));
    } else spaces.push(gap > CELL_GAP && !glyph.afterSpace ? 2 : Number(isSpace(furthest, glyph, gap)));
    if (endOf(glyph) > endOf(furthest) || gap < -2) furthest = glyph;
  }
  closeLetterSpacing(glyphs, gaps, spaces);
  return spaces;
}
