export const SEPARATOR = 1;
/** Accents, apostrophes and invisible characters, which neither add to a word nor end it. */
export const SILENT = 2;

/** Cyrillic, Greek and small capitals that pass for each Latin letter. */
const LOOK_ALIKES: Record<string, string> = {
  a: "аАαΑɑᴀ",
  b: "ВΒʙ",
  c: "сСϲᴄ",
  d: "ԁᴅ",
  e: "еЕΕᴇ",
  f: "ꜰ",
  g: "ɡɢ",
  h: "һНΗʜ",
  i: "іІιΙıɪ",
  j: "јЈ",
  k: "КΚκᴋ",
  l: "ʟ",
  m: "МΜᴍ",
  n: "Νոɴ",
  o: "оОοΟօᴏ",
  p: "рРρΡᴘ",
  r: "ʀ",
  s: "ѕЅꜱ",
  t: "ТΤᴛ",
  u: "υսᴜ",
  v: "νѵᴠ",
  x: "хХΧ",
  y: "уУΥʏ",
};

const known = new Uint8Array(0x110000);

function classify(point: number): number {
  const character = String.fromCodePoint(point);
  if (/[\p{M}\p{DI}'’´]/u.test(character)) return SILENT;
  const [base] = character.normalize("NFKD");
  if (/[a-z\d]/i.test(base)) return base.toLowerCase().charCodeAt(0);
  for (const letter in LOOK_ALIKES) if (LOOK_ALIKES[letter].includes(base)) return letter.charCodeAt(0);
  return /\p{L}/u.test(base) ? "x".charCodeAt(0) : SEPARATOR;
}

/** The code of the lower-case ASCII letter or digit that a character reads as, or `SEPARATOR`, or `SILENT`. */
export function plainLetter(point: number): number {
  return known[point] ||= classify(point);
}
