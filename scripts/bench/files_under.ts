import { join } from "node:path";

/** Every regular file in a folder and its subfolders, in a fixed order. */
export function filesUnder(folder: string): string[] {
  return [...Deno.readDirSync(folder)].sort((a, b) => a.name < b.name ? -1 : 1).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory ? filesUnder(path) : entry.isFile ? [path] : [];
  });
}
