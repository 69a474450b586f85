import type { Worker } from "node:worker_threads";
import { sleep } from "../folder/time_slice.ts";
import type { JobKind, JobResult } from "../indexing/jobs.ts";
import { logFault } from "../log.ts";
import type { JobLimits } from "./job_kinds.ts";
import type { FromThread, JobRequest } from "./protocol.ts";

/** What a job may always add, however much the process held before it. Alone, enough to decode the largest photo. */
const MEMORY_HEADROOM = { shared: 128 * 1024 * 1024, alone: 450 * 1024 * 1024 };
/** A longer gap between two checks means that the process was paused or starved, which is not the job's time. */
const LONGEST_GAP_MS = 250;
const RELEASE_MS = 200;

interface Job extends JobRequest {
  isCancelled?: boolean;
  resolve(result: JobResult): void;
}

/** Runs jobs in threads that share this thread's lack of permissions, and stops each at its kind's limits. */
export class JobRunner {
  /** By id, in order of arrival. */
  readonly #jobs = new Map<number, Job>();
  readonly #running = new Set<Job>();
  /** Each with the name of its bundle, and the timer that will stop it. */
  readonly #idle = new Map<Worker, { bundle: string; timer: ReturnType<typeof setTimeout> }>();

  constructor(
    private readonly kinds: Record<JobKind, JobLimits>,
    private readonly sourceOf: (bundle: string) => string,
  ) {}

  run(id: number, request: JobRequest): Promise<JobResult> {
    return new Promise((resolve) => {
      this.#jobs.set(id, { ...request, resolve });
      this.#dispatch();
    });
  }

  /** Starts a thread for a job that is about to come, unless there is already a thread of any kind. */
  warmUp(kind: JobKind): void {
    if (this.#running.size + this.#idle.size === 0) this.#keep(this.#spawn(this.kinds[kind].bundle), kind);
  }

  cancel(id: number): void {
    const job = this.#jobs.get(id);
    if (job) job.isCancelled = true;
  }

  #dispatch(): void {
    for (const [id, job] of this.#jobs) {
      if (this.#running.has(job)) continue;
      const running = [...this.#running];
      if (running.some((other) => other.isAlone || job.isAlone)) return;
      if (running.filter(({ kind }) => kind === job.kind).length >= this.kinds[job.kind].threads) continue;
      this.#running.add(job);
      this.#execute(job).catch((error) => fault(job, error)).then((result) => {
        this.#jobs.delete(id);
        this.#running.delete(job);
        job.resolve(result);
        this.#dispatch();
      });
    }
  }

  async #execute(job: Job): Promise<JobResult> {
    const { bundle } = this.kinds[job.kind];
    if (job.isCancelled) return { status: "cancelled" };
    if (job.isAlone && this.#idle.size > 0) {
      for (const idle of this.#idle.keys()) this.#stop(idle);
      await sleep(RELEASE_MS);
    }
    // The one used last, so that a spare thread stays idle and is stopped.
    const worker = this.#idleThreads(bundle).at(-1) ?? this.#spawn(bundle);
    clearTimeout(this.#idle.get(worker)?.timer);
    this.#idle.delete(worker);
    const result = await this.#supervise(worker, job);
    // A job that had to run alone leaves its thread too large to keep.
    if (result.status === "done" && !job.isAlone) this.#keep(worker, job.kind);
    else {
      this.#stop(worker);
      // Its memory comes back a moment later, and must not be counted against the next job.
      await sleep(RELEASE_MS);
    }
    return result;
  }

  async #supervise(worker: Worker, job: Job): Promise<JobResult> {
    const { kind, input } = job;
    const { promise, resolve } = Promise.withResolvers<JobResult>();
    const crashed = (cause: unknown): void => resolve(fault(job, cause));
    const answered = (answer: FromThread): void => {
      if ("fault" in answer) crashed(answer.fault);
      else resolve("problem" in answer ? { status: "failed", ...answer } : { status: "done", ...answer });
    };
    const { memory, checkMs } = this.kinds[kind];
    const seconds = this.kinds[kind].seconds(input.bytes.byteLength);
    const memoryBound = Math.max(
      memory,
      Deno.memoryUsage().rss + MEMORY_HEADROOM[job.isAlone ? "alone" : "shared"],
    );
    let [spentMs, checkedAt, isCrowded] = [0, performance.now(), false];
    const watch = setInterval(() => {
      spentMs += Math.min(performance.now() - checkedAt, LONGEST_GAP_MS);
      checkedAt = performance.now();
      isCrowded ||= this.#running.size + this.#idle.size > 1;
      if (job.isCancelled) resolve({ status: "cancelled" });
      else if (spentMs > seconds * 1000) {
        resolve({ status: "failed", problem: { kind: "deadline", limit: seconds } });
      } else if (Deno.memoryUsage().rss > memoryBound) {
        resolve(
          isCrowded
            ? { status: "crowded" }
            : { status: "failed", problem: { kind: "memory", limit: memory } },
        );
      }
    }, checkMs);
    worker.on("message", answered).on("exit", crashed).on("error", crashed);
    worker.postMessage({ kind, input } satisfies JobRequest, [input.bytes]);
    const result = await promise;
    worker.off("message", answered).off("exit", crashed).off("error", crashed);
    clearInterval(watch);
    return result;
  }

  #spawn(bundle: string): Worker {
    // Loaded only now, so that the handshake does not wait for it.
    const threads = process.getBuiltinModule("node:worker_threads");
    const worker = new threads.Worker(this.sourceOf(bundle), {
      eval: true,
      env: {},
      // Above the resident bound, because a thread that reaches its heap limit stops without a word.
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    const forget = (): boolean => this.#idle.delete(worker);
    return worker.on("error", forget).on("exit", forget);
  }

  #keep(worker: Worker, kind: JobKind): void {
    const { bundle, idleMs, keptDuring } = this.kinds[kind];
    const timer = setTimeout(() => {
      const isNeededNext = this.#idleThreads(bundle).at(-1) === worker &&
        this.#running.values().some((job) => keptDuring?.includes(job.kind));
      if (isNeededNext) this.#keep(worker, kind);
      else this.#stop(worker);
    }, idleMs);
    this.#idle.set(worker, { bundle, timer });
  }

  /** In the order in which they became idle. */
  #idleThreads(bundle: string): Worker[] {
    return this.#idle.keys().filter((worker) => this.#idle.get(worker)?.bundle === bundle).toArray();
  }

  #stop(worker: Worker): void {
    this.#idle.delete(worker);
    worker.terminate();
    // Starting a thread leaves copies of its bundle's text here, and an idle thread never collects its garbage.
    (globalThis as { gc?: () => void }).gc?.();
  }
}

function fault({ kind }: Job, cause: unknown): JobResult {
  logFault(`a job (${kind}) failed`, cause);
  return { status: "failed", problem: { kind: "fault" } };
}
