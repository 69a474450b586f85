import type { FileEntry } from "../folder/entry.ts";
import { Pace, sleep } from "../folder/pace.ts";
import type { FileContent } from "../folder/read_file.ts";
import { parsePlain } from "../formats/plain.ts";
import type { OwnPaths, PathHider } from "../safety/own_paths.ts";
import type { SearchIndex } from "../search/search_index.ts";
import { type Backlog, inlineFormat, type Job } from "./backlog.ts";
import { extract, type Extraction, type Extractor } from "./extraction.ts";
import type { IndexStore } from "./index_store.ts";

/** Long enough to make commits rare, short enough for other servers and the parser's results to get a turn. */
const TRANSACTION_MS = 500;
/** Longer than the pause between two tries for a lock. */
const HANDOVER_MS = 10;
/** Files extracted at once. More would share one memory bound, and leave a laptop no core. */
const PARSERS = 2;
const CLAIM_RETRY_MS = 50;
/** A background extraction that has run this long gives way to a file that a call is waiting for. */
const GIVE_WAY_MS = 1000;

/** One parser makes many files searchable soon; the other keeps a large one from being left to the end, alone. */
type Size = "smallest" | "largest";

/** What the lanes need to know and to tell about files. */
export interface Ledger {
  readonly ownPaths: OwnPaths;
  readonly hidePaths: PathHider;
  isDone(job: Job): boolean;
  /** Undefined if the file cannot be had now; the ledger will bring it up again. */
  read(entry: FileEntry): Promise<FileContent | undefined>;
  stamp(version: string, extraction: Extraction): string;
  /** The index failed, under this job if any. */
  failed(error: unknown, job?: Job): Promise<void>;
}

/** Works the backlog off in separate lanes, so that notes are searchable while a PDF is still being extracted. */
export class Lanes {
  readonly #running = { quick: 0, slow: 0 };
  /** Extracted or being extracted, and not yet stored. */
  readonly #inHand = new Set<string>();
  #isStopped = false;

  constructor(
    private backlog: Backlog,
    private store: IndexStore,
    private extractor: Extractor,
    private ledger: Ledger,
  ) {}

  start(): void {
    if (this.#running.quick === 0) this.#drain("quick", () => this.#indexSomeText());
    const wanted = Math.min(PARSERS, this.backlog.slow.size);
    for (let lanes = this.#running.slow; lanes < wanted; lanes++) {
      this.#drain("slow", () => this.#extractOne(lanes === 0 ? "smallest" : "largest"));
    }
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #drain(lane: "quick" | "slow", step: () => Promise<void>): Promise<void> {
    this.#running[lane]++;
    while (this.backlog[lane].size > 0 && !this.#isStopped) {
      const [first] = this.backlog[lane].values();
      await step().catch((error) => this.ledger.failed(error, first));
    }
    this.#running[lane]--;
  }

  async #indexSomeText(): Promise<void> {
    const taken: Job[] = [];
    try {
      await this.store.write(async (index) => {
        const [pace, end] = [new Pace(), performance.now() + TRANSACTION_MS];
        for (const job of this.backlog.quick.values()) {
          taken.push(job);
          if (!this.ledger.isDone(job)) await pace.run(await this.#stepsFor(job, index));
          if (performance.now() > end || this.#isStopped) break;
          if (pace.isDue) await pace.rest();
        }
      });
    } catch (error) {
      return await this.ledger.failed(error, taken.at(-1));
    }
    // Only now, because the commit can still fail on a full disk.
    for (const job of taken) this.backlog.finish(job);
    if (this.backlog.quick.size > 0) await sleep(HANDOVER_MS);
  }

  async #stepsFor({ path, entry }: Job, index: SearchIndex): Promise<Iterable<void>> {
    const format = entry && inlineFormat(entry);
    const content = entry && await this.ledger.read(entry);
    if (!format || !content) return index.remove(path);
    return this.#put(
      index,
      entry,
      content,
      await extract(entry.path, () => parsePlain(format, content.bytes), this.ledger.hidePaths),
    );
  }

  async #extractOne(first: Size): Promise<void> {
    const claimed = this.#claimNext(first);
    if (!claimed) return await sleep(CLAIM_RETRY_MS);
    const { job, entry } = claimed;
    this.#inHand.add(job.path);
    try {
      const content = await this.ledger.read(entry);
      const extraction = content && await this.#extractGivingWay(job, entry, content);
      if (content && !extraction) return;
      await this.store.write((index) =>
        new Pace().run(
          content && extraction ? this.#put(index, entry, content, extraction) : index.remove(job.path),
        )
      );
      this.backlog.finish(job);
    } catch (error) {
      await this.ledger.failed(error, job);
    } finally {
      this.#inHand.delete(job.path);
      claimed.claim[Symbol.dispose]();
    }
  }

  /** The most wanted file, else the smallest or largest, that no other server is extracting. */
  #claimNext(first: Size): { job: Job; entry: FileEntry; claim: Disposable } | undefined {
    const cost = (job: Job): number =>
      job.isUrgent ? Number.MIN_SAFE_INTEGER : (job.entry?.size ?? 0) * (first === "smallest" ? 1 : -1);
    for (const job of [...this.backlog.slow.values()].sort((a, b) => cost(a) - cost(b))) {
      if (!job.entry || this.#inHand.has(job.path)) continue;
      using held = new DisposableStack();
      if (!held.use(this.store.claim(job.path))) continue;
      if (!this.ledger.isDone(job)) return { job, entry: job.entry, claim: held.move() };
      this.backlog.finish(job);
    }
  }

  async #extractGivingWay(job: Job, entry: FileEntry, content: FileContent): Promise<Extraction | undefined> {
    const stop = new AbortController();
    const timer = setInterval(() => {
      const isOutdated = this.backlog.get(job.path) !== job;
      const isInTheWay = !job.isUrgent &&
        this.backlog.slow.values().some((other) => other.isUrgent && !this.#inHand.has(other.path));
      if (isOutdated || isInTheWay) stop.abort();
    }, GIVE_WAY_MS);
    try {
      return await this.extractor(
        { path: entry.path, format: entry.type.format, bytes: content.bytes, ownPaths: this.ledger.ownPaths },
        stop.signal,
      );
    } finally {
      clearInterval(timer);
    }
  }

  #put(
    index: SearchIndex,
    { path }: FileEntry,
    content: FileContent,
    extraction: Extraction,
  ): Iterable<void> {
    const { entry, pages, problem } = extraction;
    return index.put(
      { path, version: this.ledger.stamp(content.version, extraction), pages, problem },
      entry,
    );
  }
}
