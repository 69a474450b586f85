import type { FileEntry } from "../folder/entry.ts";
import { type FileContent, readServedFile } from "../folder/read_file.ts";
import { checksum } from "./checksum.ts";

/** The coarsest clock that a disk keeps: FAT's. */
const CLOCK_TICK_MS = 2000;
const MAX_BYTES = 1024 * 1024;

/**
 * A file read within a clock tick of its last change can change again and keep its stamp. Such files are
 * compared by content until the tick has passed.
 */
export class RecentReads {
  readonly #reads = new Map<string, { entry: FileEntry; sum: number; until: number }>();

  note(entry: FileEntry, { bytes, changedAt }: FileContent): void {
    if (Math.abs(Date.now() - changedAt) < CLOCK_TICK_MS && bytes.length <= MAX_BYTES) {
      this.#reads.set(entry.path, { entry, sum: checksum(bytes), until: changedAt + CLOCK_TICK_MS });
    } else this.#reads.delete(entry.path);
  }

  /** The paths whose content changed under the same stamp. */
  async changedUnseen(): Promise<string[]> {
    const changed: string[] = [];
    for (const [path, { entry, sum, until }] of this.#reads) {
      const isLastLook = Date.now() > until;
      const content = await readServedFile(entry).catch(() => undefined);
      const isSameStamp = content?.version === entry.version;
      const differs = isSameStamp && checksum(content.bytes) !== sum;
      if (differs) changed.push(path);
      if (differs || isLastLook || !isSameStamp) this.#reads.delete(path);
    }
    return changed;
  }
}
