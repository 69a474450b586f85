import type { FileEntry } from "../folder/entry.ts";
import type { PlainFormat } from "../formats/file_types.ts";
import { isPlain } from "../formats/plain.ts";

/** Cleaning and analysing this much text holds the server's thread for a few tens of milliseconds. */
const INLINE_BYTES = 128 * 1024;

/** The file's format, if it is small plain text that needs no worker. */
export function inlineFormat({ type, size }: FileEntry): PlainFormat | undefined {
  return isPlain(type.format) && size <= INLINE_BYTES ? type.format : undefined;
}

export interface Job {
  path: string;
  /** Absent when the path is to leave the index. */
  entry?: FileEntry;
  /** The stamp is known to lie, so the file is read whatever the index holds. */
  isForced?: boolean;
  /** A call is waiting for this very file. */
  isUrgent?: boolean;
}

export interface Waiting {
  signal?: AbortSignal;
  progress?: (done: number, total: number) => void;
}

const PROGRESS_MS = 250;

/** The work that the index is behind by, and the calls that wait for it. */
export class Backlog {
  /** Removals and small text files. */
  readonly quick: Map<string, Job> = new Map();
  /** Files for the parser. */
  readonly slow: Map<string, Job> = new Map();
  #done = 0;
  readonly #waiters = new Set<() => void>();

  get size(): number {
    return this.quick.size + this.slow.size;
  }

  get(path: string): Job | undefined {
    return this.quick.get(path) ?? this.slow.get(path);
  }

  add(job: Job): void {
    const [lane, other] = job.entry && !inlineFormat(job.entry)
      ? [this.slow, this.quick]
      : [this.quick, this.slow];
    other.delete(job.path);
    lane.set(job.path, job);
  }

  /** A newer job for the same path stays. */
  finish(job: Job): void {
    if (this.get(job.path) !== job) return;
    this.quick.delete(job.path);
    this.slow.delete(job.path);
    this.#done++;
    for (const waiter of this.#waiters) waiter();
  }

  /** The pending paths that `accept` takes. */
  paths(accept: (path: string) => boolean = Boolean): string[] {
    return [...this.quick.keys(), ...this.slow.keys()].filter(accept);
  }

  /** Resolves when these paths are done or time is up; rejects if the call is cancelled. */
  async waitFor(
    paths: readonly string[],
    milliseconds: number,
    { signal, progress }: Waiting,
  ): Promise<void> {
    signal?.throwIfAborted();
    let next = 0;
    const isMet = (): boolean => {
      while (next < paths.length && !this.get(paths[next])) next++;
      return next === paths.length;
    };
    if (isMet()) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const check = (): void => isMet() ? resolve() : undefined;
    const stop = (): void => resolve();
    const report = (): void => progress?.(this.#done, this.#done + this.size);
    const [deadline, reporter] = [setTimeout(stop, milliseconds), setInterval(report, PROGRESS_MS)];
    this.#waiters.add(check);
    signal?.addEventListener("abort", stop);
    report();
    await promise;
    clearTimeout(deadline);
    clearInterval(reporter);
    this.#waiters.delete(check);
    signal?.removeEventListener("abort", stop);
    signal?.throwIfAborted();
  }
}
