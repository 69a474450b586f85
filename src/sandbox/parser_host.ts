import type { Worker } from "node:worker_threads";
import type { Extraction, ExtractionRequest } from "../library/extraction.ts";
import type { ToParser } from "./protocol.ts";

const MEGABYTE = 1024 * 1024;
/** The heap limit misses buffers, so the bound is on the whole process's resident size. */
const MEMORY_LIMIT = 768 * MEGABYTE;
/** What a file may always add, however much the process held before it. */
const MEMORY_HEADROOM = 192 * MEGABYTE;
const MEMORY_CHECK_MS = 10;
/** An idle parser is stopped, to give its memory back. */
const IDLE_MS = 1000;

/** Runs the parser one file at a time, in a thread that shares this one's lack of permissions. */
export class ParserHost {
  #worker: Worker | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #cancels = new Map<number, AbortController>();

  constructor(private source: Uint8Array, private seconds: number) {}

  /** Undefined if cancelled. */
  extract(id: number, request: ExtractionRequest): Promise<Extraction | undefined> {
    const cancel = new AbortController();
    this.#cancels.set(id, cancel);
    const result = this.#turn.then(() => this.#run(request, cancel.signal)).finally(() =>
      this.#cancels.delete(id)
    );
    this.#turn = result;
    return result;
  }

  cancel(id: number): void {
    this.#cancels.get(id)?.abort();
  }

  async #run(request: ExtractionRequest, signal: AbortSignal): Promise<Extraction | undefined> {
    clearTimeout(this.#idleTimer);
    const worker = this.#worker ??= await this.#spawn();
    const { promise, resolve } = Promise.withResolvers<Extraction | undefined>();
    const abandon = (outcome?: Extraction): void => {
      // In this order, because stopping the worker emits "exit" at once.
      resolve(outcome);
      this.#stop();
    };
    const seconds = this.seconds + Math.floor(request.bytes.length / MEGABYTE);
    const memory = Math.max(MEMORY_LIMIT, Deno.memoryUsage().rss + MEMORY_HEADROOM);
    const deadline = setTimeout(abandon, seconds * 1000, { problem: { kind: "deadline", limit: seconds } });
    const watch = setInterval(() => {
      if (signal.aborted) abandon();
      else if (Deno.memoryUsage().rss > memory) abandon({ problem: { kind: "memory", limit: MEMORY_LIMIT } });
    }, MEMORY_CHECK_MS);
    const crashed = (): void => abandon({ problem: { kind: "damaged" } });
    worker.on("message", resolve).on("exit", crashed).on("error", crashed);
    const { path, format, bytes: { buffer, length } } = request;
    worker.postMessage({ path, format, buffer, length } satisfies ToParser, [buffer]);
    const extraction = await promise;
    worker.off("message", resolve).off("exit", crashed).off("error", crashed);
    clearTimeout(deadline);
    clearInterval(watch);
    this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS);
    return extraction;
  }

  async #spawn(): Promise<Worker> {
    const threads = await import("node:worker_threads");
    const worker = new threads.Worker(new TextDecoder().decode(this.source), {
      eval: true,
      env: {},
      // Above the resident bound, because a thread that reaches its heap limit stops without a word.
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    const forget = (): void => {
      if (this.#worker === worker) this.#worker = undefined;
    };
    return worker.on("error", forget).on("exit", forget);
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
