/** Large texts are folded in pieces, so that no regular expression holds millions of matches at once. */
const PIECE = 1 << 16;

const SPELLINGS: readonly (readonly [string, string])[] = [
  ["-", "‐‑‒–−﹣•◦▪‣●○■"],
  [" - ", "—―"],
  ['"', "“”„‟«»‹›"],
  ["'", "‘’‚‛′´ʼ"],
  ["''", "″"],
  ["<=", "≤⩽"],
  [">=", "≥⩾"],
  ["!=", "≠"],
  ["->", "→"],
  ["*", "∗"],
  ["/", "⁄∕"],
  ["σ", "ςΣ"],
  ["i", "ı"],
];

const foldedCharacters = new Map<string, string>();

/**
 * One spelling for text that a reader takes as the same: lower case, no accents, plain quote marks, dashes and
 * letters, and `^` or `_` before what is raised or lowered. Line breaks stay, so lines can still be counted.
 */
export function canonical(text: string): string {
  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = endOfPiece(text, start);
    pieces.push(foldPiece(text.slice(start, end)));
    start = end;
  }
  return pieces.join("");
}

function endOfPiece(text: string, start: number): number {
  const limit = start + PIECE;
  if (limit >= text.length) return text.length;
  const piece = text.slice(start, limit);
  const lastBreak = piece.lastIndexOf("\n") + 1 || piece.lastIndexOf(" ") + 1;
  if (lastBreak > PIECE / 2) return start + lastBreak;
  return (text.charCodeAt(limit) & 0xfc00) === 0xdc00 ? limit - 1 : limit;
}

function foldPiece(piece: string): string {
  return piece
    .replace(/[⁰¹²³⁴-ⁿʰ-ʸˡ-ˣᵃ-ᵛᶜᶠᶻ]+/g, "^{$&}")
    .replace(/[₀-ₜᵢ-ᵥⱼ]+/g, "_{$&}")
    .replace(/[^\0-\x7f]/gu, foldCharacter)
    .toLowerCase()
    .replace(/\\(?=[*_#$%&<>|~`[\]])/g, "")
    .replaceAll("`", '"')
    .replace(/\^\(([^()\n]{1,40})\)/g, "^{$1}")
    // The space keeps `2^{h}n` apart from `2^{hn}`.
    .replace(/([\^_])\{(-?\d{1,20}|-?\p{L}{1,20})\}([\p{L}\d]?)/gu, (_, mark, script, next) => {
      return mark + script + (next && ` ${next}`);
    });
}

/** A character at a time, because normalising a long run of combining marks takes quadratic time. */
function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) {
    folded = spellingOf(character) ?? decompose(character);
    if (foldedCharacters.size < 20_000) foldedCharacters.set(character, folded);
  }
  return folded;
}

function spellingOf(character: string): string | undefined {
  return SPELLINGS.find(([, variants]) => variants.includes(character))?.[0];
}

function decompose(character: string): string {
  const parts = [...character.normalize("NFKD")];
  if (parts.length > 4) return character;
  // U+0338 is no accent: it is the stroke that turns ∈ into ∉.
  const plain = parts.map((part) => spellingOf(part) ?? part).join("")
    .replace(/[\u0300-\u0337\u0339-\u036f]|\p{Default_Ignorable_Code_Point}/gu, "");
  // Without the space, 1½ would read as 11/2.
  return parts.includes("⁄") ? ` ${plain}` : plain;
}

const UNKNOWN = 0;
const WORD = 1;
const OTHER = 2;
let unitKinds: Uint8Array | undefined;

/** Whether a UTF-16 unit is a letter or a digit. Everything else lies in the gaps between words. */
export function isWordUnit(unit: number): boolean {
  unitKinds ??= new Uint8Array(0x10000);
  if (unitKinds[unit] === UNKNOWN) {
    unitKinds[unit] = /[\p{L}\p{N}]/u.test(String.fromCharCode(unit)) ? WORD : OTHER;
  }
  return unitKinds[unit] === WORD;
}

/** Letters of the scripts that are written with no space between words. */
export const UNSPACED_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/u;
