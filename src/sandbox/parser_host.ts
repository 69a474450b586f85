import type { Worker } from "node:worker_threads";
import { sleep } from "../folder/pace.ts";
import type { ExtractionRequest } from "../library/extraction.ts";
import type { Parcel } from "./parcel.ts";
import type { ToParser } from "./protocol.ts";

const MEGABYTE = 1024 * 1024;
/** The heap limit misses buffers, so the bound is on the whole process's resident size. */
const MEMORY_LIMIT = 700 * MEGABYTE;
/** What a file may always add, however much the process held before it. */
const MEMORY_HEADROOM = 128 * MEGABYTE;
const MEMORY_CHECK_MS = 10;
const RELEASE_MS = 200;
/** Idle parsers are stopped, to give their memory back. */
const IDLE_MS = 1000;

interface Run {
  done: Promise<unknown>;
  cancel: AbortController;
  /** Another file was being parsed during this one, so the memory used cannot be laid on either. */
  hadCompany: boolean;
}

/** Runs each request in a parser thread, which shares this thread's lack of permissions. */
export class ParserHost {
  readonly #idle = new Set<Worker>();
  readonly #runs = new Map<number, Run>();
  /** Files that were stopped for memory in company. They get a second try, alone. */
  readonly #suspects = new Set<string>();
  #gate: Promise<unknown> = Promise.resolve();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #running = 0;

  constructor(private source: Uint8Array, private seconds: number) {}

  /** Undefined if it was stopped through no proven fault of the file's, and is to be asked for again. */
  extract(id: number, request: ExtractionRequest): Promise<Parcel | undefined> {
    const isAlone = this.#suspects.delete(request.path);
    const turn = isAlone ? Promise.all(this.#runs.values().map(({ done }) => done)) : this.#gate;
    const done = turn.then(() => this.#run(request, run, isAlone)).finally(() => this.#runs.delete(id));
    const run: Run = { done, cancel: new AbortController(), hadCompany: false };
    this.#runs.set(id, run);
    if (isAlone) this.#gate = done;
    return done;
  }

  cancel(id: number): void {
    this.#runs.get(id)?.cancel.abort();
  }

  async #run(request: ExtractionRequest, run: Run, isAlone: boolean): Promise<Parcel | undefined> {
    clearTimeout(this.#idleTimer);
    if (isAlone) this.#stopIdle();
    this.#running++;
    const [idle] = this.#idle;
    this.#idle.delete(idle);
    const worker = idle ?? await this.#spawn();
    const { parcel, isSound } = await this.#supervise(worker, request, run);
    if (isSound) this.#idle.add(worker);
    else {
      worker.terminate();
      // Its memory comes back a moment later, and must not be laid on the next file.
      await sleep(RELEASE_MS);
    }
    if (--this.#running === 0) this.#idleTimer = setTimeout(() => this.#stopIdle(), IDLE_MS);
    if (parcel?.problem?.kind !== "memory" || isSound || !run.hadCompany) return parcel;
    this.#suspects.add(request.path);
  }

  /** `isSound`: the thread answered by itself, and can take another file. */
  async #supervise(
    worker: Worker,
    { bytes: { buffer, length }, ...file }: ExtractionRequest,
    run: Run,
  ): Promise<{ parcel?: Parcel; isSound: boolean }> {
    const { promise, resolve } = Promise.withResolvers<{ parcel?: Parcel; isSound: boolean }>();
    const answered = (parcel: Parcel): void => resolve({ parcel, isSound: true });
    const abandon = (problem?: Parcel["problem"]): void =>
      resolve({ parcel: problem && { problem }, isSound: false });
    const crashed = (): void => abandon({ kind: "damaged" });
    const seconds = this.seconds + Math.floor(length / MEGABYTE);
    const memory = Math.max(MEMORY_LIMIT, Deno.memoryUsage().rss + MEMORY_HEADROOM);
    const deadline = setTimeout(abandon, seconds * 1000, { kind: "deadline", limit: seconds });
    const watch = setInterval(() => {
      run.hadCompany ||= this.#running > 1;
      if (run.cancel.signal.aborted) abandon();
      else if (Deno.memoryUsage().rss > memory) abandon({ kind: "memory", limit: MEMORY_LIMIT });
    }, MEMORY_CHECK_MS);
    worker.on("message", answered).on("exit", crashed).on("error", crashed);
    worker.postMessage({ ...file, buffer, length } satisfies ToParser, [buffer]);
    const outcome = await promise;
    worker.off("message", answered).off("exit", crashed).off("error", crashed);
    clearTimeout(deadline);
    clearInterval(watch);
    return outcome;
  }

  async #spawn(): Promise<Worker> {
    const threads = await import("node:worker_threads");
    const worker = new threads.Worker(new TextDecoder().decode(this.source), {
      eval: true,
      env: {},
      // Above the resident bound, because a thread that reaches its heap limit stops without a word.
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    const forget = (): boolean => this.#idle.delete(worker);
    return worker.on("error", forget).on("exit", forget);
  }

  #stopIdle(): void {
    for (const worker of this.#idle) worker.terminate();
    this.#idle.clear();
  }
}
