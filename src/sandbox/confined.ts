import type { JobResult, RunJob } from "../indexing/jobs.ts";
import { logFault } from "../log.ts";
import type { ToLauncher, ToWorker } from "./protocol.ts";

interface WorkerScope<Task> {
  postMessage(message: ToLauncher, transfer?: Transferable[]): void;
  onmessage: (event: MessageEvent<ToWorker<Task>>) => void;
}

/** The worker's side of `launch`. `main` starts once the launcher holds no permission, and gives the exit code. */
export function runConfined<Task>(main: (task: Task, runJob: RunJob) => Promise<number>): void {
  const scope = self as unknown as WorkerScope<Task>;
  const awaited = new Map<number, (result: JobResult) => void>();
  let lastId = 0;
  const runJob: RunJob = (kind, input, { signal, isAlone } = {}) =>
    new Promise((resolve) => {
      if (signal?.aborted) return resolve({ status: "cancelled" });
      const id = ++lastId;
      awaited.set(id, resolve as (result: JobResult) => void);
      signal?.addEventListener("abort", () => scope.postMessage({ type: "cancel", id }));
      scope.postMessage({ type: "job", id, request: { kind, input, isAlone } }, [input.bytes]);
    });
  runJob.warmUp = (kind) => scope.postMessage({ type: "warmUp", kind });
  // A fault in background work must not take the student's connection with it.
  globalThis.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    logFault("background work failed", event.reason);
  });
  scope.onmessage = async ({ data }): Promise<void> => {
    if (data.type === "result") {
      awaited.get(data.id)?.(data.result);
      awaited.delete(data.id);
      return;
    }
    const code = await main(data.task, runJob).catch((error) => {
      logFault("stopped", error);
      return 1;
    });
    scope.postMessage({ type: "exit", code });
  };
  scope.postMessage({ type: "loaded" });
}
