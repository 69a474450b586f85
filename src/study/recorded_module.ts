import type { Library } from "../library/library.ts";
import { foldName, matchNames } from "../library/names.ts";
import type { Message } from "../messages/message.ts";
import { UserError } from "../messages/user_error.ts";
import type { CleanText } from "../safety/clean_text.ts";

/** The name to record under: one already in the stored data, else the folder's, else the name as typed. */
export async function recordedModule(
  typed: string,
  storedNames: readonly string[],
  library: Pick<Library, "findModule">,
): Promise<string> {
  const storedAs = (name: string, form: (text: string) => string): string | undefined =>
    storedNames.find((stored) => form(stored) === form(name));
  const composed = (text: string): string => text.normalize();
  const stored = storedNames.includes(typed) ? typed : storedAs(typed, composed);
  if (stored !== undefined) return stored;
  const folder = await library.findModule(typed);
  return folder === undefined ? storedAs(typed, foldName) ?? typed : storedAs(folder, composed) ?? folder;
}

/** The modules on disk, or why there are none: records are of use without a study folder. */
export async function foldersOf(
  library: Pick<Library, "modules">,
): Promise<{ folders: CleanText[]; problem?: Message }> {
  try {
    return { folders: await library.modules() };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { folders: [], problem: error.text };
  }
}

/** The folder that a stored name means, if it means just one. Other programs stored `mcp` for `03-mcp`. */
export async function folderOf(
  stored: string,
  folders: readonly CleanText[],
  library: Pick<Library, "findModule">,
): Promise<CleanText | undefined> {
  if (folders.length > 0 && /[\\/]/.test(stored)) {
    return await library.findModule(stored).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      return undefined;
    });
  }
  const matches = matchNames(stored, folders);
  return matches.length === 1 && startsAWord(stored, matches[0]) ? matches[0] : undefined;
}

/** Nobody confirms this match, so `IA` must not become `engenharia`. */
function startsAWord(stored: string, folder: string): boolean {
  const [[first], words] = [stored, folder].map((name) => foldName(name).split(/\P{L}+/u));
  return words.some((word) => word.startsWith(first));
}
