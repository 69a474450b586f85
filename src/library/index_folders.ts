import { childPath } from "../folder/containment.ts";
import { VERSION } from "../product.ts";
import { attempt } from "../storage/plain_file.ts";

/** Until a client restarts, it may still be running the other release. */
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

/** Each release has its own index, because it may read and clean a file better than the last. */
export function indexName(view: string): string {
  return `${view}-${VERSION}`;
}

/** Removes the indexes that other releases made of the same view, and that none has opened lately. */
export function removeOldIndexes(parent: string, view: string): void {
  for (const { name, isDirectory } of attempt(() => Array.from(Deno.readDirSync(parent))) ?? []) {
    if (!isDirectory || !name.startsWith(`${view}-`) || name === indexName(view)) continue;
    const folder = childPath(parent, name);
    attempt(() => {
      // SQLite makes and removes its log there, which dates the folder.
      const usedAt = Deno.lstatSync(folder).mtime?.getTime() ?? 0;
      if (Date.now() - usedAt > KEPT_FOR_MS) Deno.removeSync(folder, { recursive: true });
    });
  }
}
