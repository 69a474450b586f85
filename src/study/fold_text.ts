const MOST_REMEMBERED = 20_000;
const unaccented = new Map<string, string>();

/** What `foldName` gives, faster on the megabytes of mostly plain letters that a first search folds. */
export function foldText(text: string): string {
  return text.replace(/[^\0-\x7f]/gu, withoutAccents).toLowerCase();
}

function withoutAccents(character: string): string {
  let plain = unaccented.get(character);
  if (plain === undefined) {
    plain = character.normalize("NFD").replace(/\p{M}/gu, "");
    if (unaccented.size < MOST_REMEMBERED) unaccented.set(character, plain);
  }
  return plain;
}
