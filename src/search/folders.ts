import { type CleanText, literal, sliceClean } from "../safety/clean_text.ts";
import type { IndexedFile } from "./catalog.ts";

export interface FolderCount {
  folder: CleanText;
  files: number;
}

const MOST_FOLDERS = 15;

/** Where the files lie, fullest folder first, at the level where they part ways. The top itself is `.`. */
export function countByFolder(files: readonly IndexedFile[]): FolderCount[] {
  let shared = files[0].path.slice(0, files[0].path.lastIndexOf("/") + 1);
  for (const { path } of files) {
    while (!path.startsWith(shared)) shared = shared.slice(0, shared.lastIndexOf("/", shared.length - 2) + 1);
  }
  const counts = new Map<CleanText, FolderCount>();
  for (const { path } of files) {
    const end = Math.max(path.indexOf("/", shared.length), shared.length - 1);
    const folder = end < 0 ? literal(".") : sliceClean(path, 0, end);
    const count = counts.get(folder);
    if (count) count.files++;
    else counts.set(folder, { folder, files: 1 });
  }
  return [...counts.values()].sort((a, b) => b.files - a.files || (a.folder < b.folder ? -1 : 1)).slice(
    0,
    MOST_FOLDERS,
  );
}
