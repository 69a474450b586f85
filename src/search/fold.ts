const NOT_ASCII = /[^\0-\x7f]/gu;
const ACCENTS = /[\u0300-\u036f]|[\ufe00-\ufe0f]|\u00ad/g;

/** What a keyboard offers for characters that Unicode does not decompose. */
const TYPED_AS: [RegExp, string][] = [
  [/[‐-―−]/g, "-"],
  [/[‘’‚‛′ʼ]/g, "'"],
  [/[“”„‟]/g, '"'],
  [/⁄/g, "/"],
  [/ς/g, "σ"],
  [/ı/g, "i"],
  [/ß/g, "ss"],
  [/œ/g, "oe"],
  [/æ/g, "ae"],
  [/ø/g, "o"],
  [/ł/g, "l"],
];

const foldedCharacters = new Map<string, string>();

function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) {
    const plain = character.normalize("NFKD").toLowerCase().replace(ACCENTS, "").normalize("NFC");
    folded = TYPED_AS.reduce((text, [pattern, typed]) => text.replace(pattern, typed), plain);
    foldedCharacters.set(character, folded);
  }
  return folded;
}

/**
 * Lower case, without accents, with ligatures and maths letters spelled plainly. Each character folds on its
 * own, so a substring of a text folds to a substring of the folded text.
 */
export function fold(text: string): string {
  return text.replace(NOT_ASCII, foldCharacter).toLowerCase();
}

/** Where an offset into `fold(text)` lies in `text`. */
export function unfoldOffset(text: string, offset: number): number {
  let shift = 0;
  for (const { 0: character, index } of text.matchAll(NOT_ASCII)) {
    if (index - shift > offset) break;
    const width = foldCharacter(character).length;
    if (index - shift + width > offset) return index;
    shift += character.length - width;
  }
  return offset + shift;
}
