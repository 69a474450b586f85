import type { Settings } from "../settings.ts";

/**
 * Replaces the server's folders with their variables' names. They hold the student's user name, and turn up
 * in content too: a notebook's traceback, a pasted command.
 */
export function pathHider({ notes, data, diary }: Settings): (text: string) => string {
  const spellings = Object.entries({ NOTES_DIR: notes, DATA_DIR: data, DIARY_DIR: diary })
    .flatMap(([name, { path, given }]) =>
      [...new Set([path, given].flatMap(spellingsOf))].map((text) => ({ name, text }))
    )
    // A root has nothing to hide, and would match everywhere.
    .filter(({ text }) => /[\\/][^\\/]/.test(text))
    .sort((a, b) => b.text.length - a.text.length);
  if (spellings.length === 0) return (text) => text;
  const groups = spellings.map(({ text }) =>
    `(${text.split(/[\\/]/).map(RegExp.escape).join("(?:/|\\\\{1,2})")})`
  );
  const pattern = new RegExp(`(?<![\\w.-])(?:${groups.join("|")})(?![\\w-])`, "gi");
  return (text) =>
    text.replace(pattern, (_match, ...found: unknown[]) => `[${spellings[found.findIndex(Boolean)].name}]`);
}

/** A `file:` link, as editors paste for a picture, has its spaces, and often its accents, percent-encoded. */
function spellingsOf(path: string): string[] {
  return [path, path.normalize("NFC"), path.normalize("NFD")].flatMap((text) => [
    text,
    text.replaceAll(" ", "%20"),
    encodeURI(text.toWellFormed().replaceAll("\\", "/")),
  ]);
}
