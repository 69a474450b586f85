import type { FileEntry } from "../folder/entry.ts";
import { Pace, sleep } from "../folder/pace.ts";
import { type FileContent, readServedFile } from "../folder/read_file.ts";
import type { FolderOptions } from "../folder/rules.ts";
import { StudyFolder } from "../folder/study_folder.ts";
import { type Problem, UnreadableError } from "../formats/document.ts";
import { logFault } from "../log.ts";
import { type OwnPaths, type PathHider, pathHider } from "../safety/own_paths.ts";
import type { SearchIndex } from "../search/search_index.ts";
import { Backlog, type Job } from "./backlog.ts";
import type { Extraction, Extractor } from "./extraction.ts";
import { IndexStore } from "./index_store.ts";
import { Lanes, type Ledger } from "./lanes.ts";
import { RecentReads } from "./recent_reads.ts";

export interface IndexerOptions extends FolderOptions {
  /** Undefined keeps the index in memory. */
  indexFolder: string | undefined;
  markerFolder: string | undefined;
  extractor: Extractor;
  ownPaths: OwnPaths;
  /** The parser's deadline. A file that ran it out is tried again when this is raised. */
  parseSeconds: number;
}

const RETRY_PAUSE_MS = 50;

/** Decides what the index lacks, by comparing it with the folder. */
export class Indexer implements Ledger {
  readonly folder: StudyFolder;
  readonly store: IndexStore;
  readonly backlog: Backlog = new Backlog();
  readonly #lanes: Lanes;
  readonly #recent = new RecentReads();
  /** Paths to compare with the index at the next sync. */
  #suspect = new Set<string>();
  /** Files that would not open. Kept out of the index, since the cause passes with no change to the file. */
  readonly #unopened = new Map<string, Problem>();
  /** Placeholders that a call asked to read. */
  readonly #toDownload = new WeakSet<FileEntry>();
  #hider: PathHider | undefined;
  #comparedEpoch: string | undefined;
  #comparing: Promise<unknown> = Promise.resolve();

  constructor(private options: IndexerOptions) {
    this.folder = new StudyFolder(options, options.markerFolder, (path) => this.#suspect.add(path));
    this.store = new IndexStore(options.indexFolder);
    this.#lanes = new Lanes(this.backlog, this.store, options.extractor, this);
  }

  get ownPaths(): OwnPaths {
    return this.options.ownPaths;
  }

  get hidePaths(): PathHider {
    return this.#hider ??= pathHider(this.ownPaths);
  }

  /** Puts every change made so far in the backlog, and starts on it. */
  async sync(): Promise<void> {
    await this.folder.refresh();
    await this.compare();
  }

  /** `sync`, with the folder as it was last seen. */
  compare(): Promise<void> {
    const done = this.#comparing.then(() => this.#compare());
    this.#comparing = done.catch(() => {});
    return done;
  }

  /** Moves a file to the front, downloading it if need be. */
  async hurry(entry: FileEntry): Promise<void> {
    this.#toDownload.add(entry);
    this.#suspect.add(entry.path);
    await this.compare();
    const job = this.backlog.get(entry.path);
    if (job) job.isUrgent = true;
  }

  /** Why a file cannot be searched, as far as is known. */
  problemOf(entry: FileEntry): Problem | undefined {
    const known = this.#obstacle(entry) ?? this.#unopened.get(entry.path);
    return known ?? (this.backlog.get(entry.path) ? undefined : this.store.index.record(entry.path)?.problem);
  }

  get searchable(): number {
    const { entries } = this.folder;
    return entries.values().reduce(
      (sum, entry) => sum + Number(entry.is === "file" && !this.problemOf(entry)),
      0,
    );
  }

  async close(): Promise<void> {
    this.#lanes.stop();
    await this.store.close();
  }

  get skipped(): number {
    return this.store.index.problemCount() + this.#unopened.size + this.folder.troubled.size;
  }

  isDone({ path, entry, isForced }: Job): boolean {
    return !isForced && this.#isCurrent(entry, this.store.index.record(path)?.version);
  }

  async read(entry: FileEntry): Promise<FileContent | undefined> {
    try {
      const content = await readServedFile(entry);
      this.#unopened.delete(entry.path);
      if (content) this.#recent.note(entry, content);
      else this.#suspect.add(entry.path);
      return content;
    } catch (error) {
      this.#unopened.set(
        entry.path,
        error instanceof UnreadableError ? error.problem : { kind: "no_access" },
      );
      this.#suspect.add(entry.path);
    }
  }

  /** The file's version, and the deadline if it ran that out. */
  stamp(version: string, { problem }: Extraction): string {
    return problem?.kind === "deadline" ? `${version} ${this.options.parseSeconds}` : version;
  }

  async failed(error: unknown, job?: Job): Promise<void> {
    await sleep(RETRY_PAUSE_MS);
    if (await this.store.recover(error)) return await this.compare().catch(() => {});
    logFault("a file could not be indexed", error);
    if (!job) return;
    if (job.entry) this.#unopened.set(job.path, { kind: "damaged" });
    this.backlog.finish(job);
  }

  async #compare(): Promise<void> {
    await this.store.ready();
    const { epoch, index } = this.store;
    const suspects = this.#suspect;
    this.#suspect = new Set();
    // A new index, or another server's writes, can differ from the folder anywhere.
    const versions = epoch === this.#comparedEpoch ? undefined : index.versions();
    this.#comparedEpoch = undefined;
    await new Pace().run(this.#review(suspects, versions, index));
    this.#comparedEpoch = epoch;
    for (const path of await this.#recent.changedUnseen()) {
      this.backlog.add({ path, entry: this.#indexable(path), isForced: true });
    }
    this.#lanes.start();
  }

  *#review(
    suspects: Set<string>,
    versions: Map<string, string> | undefined,
    index: SearchIndex,
  ): Generator<void> {
    for (const path of suspects) {
      // The job that failed to open it may not be finished yet, and will not try again.
      if (this.#unopened.has(path) && this.backlog.get(path)) this.#suspect.add(path);
      else this.#unopened.delete(path);
    }
    const paths = versions
      ? new Set([...suspects, ...this.folder.entries.keys(), ...versions.keys()])
      : suspects;
    for (const path of paths) {
      const [entry, job] = [this.#indexable(path), this.backlog.get(path)];
      const stored = versions ? versions.get(path) : index.record(path)?.version;
      // A job in hand may be about to store an older version, so it is replaced even when the index looks right.
      if (job ? job.entry !== entry : !this.#isCurrent(entry, stored)) this.backlog.add({ path, entry });
      yield;
    }
  }

  #indexable(path: string): FileEntry | undefined {
    const entry = this.folder.entries.get(path);
    return entry?.is === "file" && !this.#obstacle(entry) ? entry : undefined;
  }

  #obstacle(entry: FileEntry): Problem | undefined {
    return entry.problem?.kind === "not_downloaded" && this.#toDownload.has(entry)
      ? undefined
      : entry.problem;
  }

  #isCurrent(entry: FileEntry | undefined, stored: string | undefined): boolean {
    if (!entry) return stored === undefined;
    const [version, seconds = Infinity] = stored?.split(" ") ?? [];
    return version === entry.version && Number(seconds) >= this.options.parseSeconds;
  }
}
