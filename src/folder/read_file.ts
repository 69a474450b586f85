import { UnreadableError } from "../formats/document.ts";
import { isOpenAt } from "../storage/plain_file.ts";
import type { FileEntry } from "./entry.ts";
import { problemOf, versionOf } from "./file_state.ts";

/** Up to this size, reading at once is quicker than handing the work to another thread. */
const SYNC_BYTES = 1024 * 1024;

export interface FileContent {
  bytes: Uint8Array<ArrayBuffer>;
  version: string;
  /** When the file last changed, by the disk's clock. */
  changedAt: number;
}

/**
 * Reads a served file, downloading it if it is a placeholder. Undefined if it is gone. The runtime's read
 * permission follows links, so the open file itself must prove to be the one at the served path.
 */
export async function readServedFile(entry: FileEntry): Promise<FileContent | undefined> {
  try {
    // Opening a pipe would never return.
    if (!Deno.lstatSync(entry.location).isFile) return undefined;
    using file = Deno.openSync(entry.location);
    if (Deno.realPathSync(entry.location) !== entry.location || !isOpenAt(file, entry.location)) {
      return undefined;
    }
    const info = file.statSync();
    const problem = problemOf(info, entry.type);
    if (problem && problem.kind !== "not_downloaded") throw new UnreadableError(problem);
    const bytes = new Uint8Array(info.size);
    let length = 0;
    while (length < bytes.length) {
      const rest = bytes.subarray(length);
      const count = problem || info.size > SYNC_BYTES ? await file.read(rest) : file.readSync(rest);
      if (count === null) break;
      length += count;
    }
    const changedAt = Math.max(info.mtime?.getTime() ?? 0, info.ctime?.getTime() ?? 0);
    return { bytes: bytes.subarray(0, length), version: versionOf(info), changedAt };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error instanceof UnreadableError ? error : new UnreadableError({ kind: "no_access" });
  }
}
