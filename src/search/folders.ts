import { type CleanText, literal, sliceClean } from "../safety/clean_text.ts";

export interface FolderCount {
  folder: CleanText;
  files: number;
}

const MOST_FOLDERS = 15;

/** Where the paths lie, fullest folder first, at the level where they part ways. The top itself is `.`. */
export function countByFolder(paths: readonly CleanText[]): FolderCount[] {
  let shared = paths[0].slice(0, paths[0].lastIndexOf("/") + 1);
  for (const path of paths) {
    while (!path.startsWith(shared)) shared = shared.slice(0, shared.lastIndexOf("/", shared.length - 2) + 1);
  }
  const counts = new Map<CleanText, number>();
  for (const path of paths) {
    const end = Math.max(path.indexOf("/", shared.length), shared.length - 1);
    const folder = end < 0 ? literal(".") : sliceClean(path, 0, end);
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return [...counts].map(([folder, files]) => ({ folder, files }))
    .sort((a, b) => b.files - a.files || (a.folder < b.folder ? -1 : 1))
    .slice(0, MOST_FOLDERS);
}
