import type { Extraction, Extractor } from "../library/extraction.ts";
import { logFault } from "../log.ts";
import { unpack } from "./parcel.ts";
import type { ToLauncher, ToWorker } from "./protocol.ts";

interface WorkerScope<Task> {
  postMessage(message: ToLauncher, transfer?: Transferable[]): void;
  onmessage: (event: MessageEvent<ToWorker<Task>>) => void;
}

/** The worker's side of `launch`. `main` starts once the launcher holds no permission, and gives the exit code. */
export function runConfined<Task>(main: (task: Task, extractor: Extractor) => Promise<number>): void {
  const scope = self as unknown as WorkerScope<Task>;
  const awaited = new Map<number, (extraction?: Extraction) => void>();
  let lastId = 0;
  const extractor: Extractor = (request, signal) =>
    new Promise((resolve) => {
      const id = ++lastId;
      awaited.set(id, resolve);
      signal.addEventListener("abort", () => scope.postMessage({ type: "cancel", id }));
      scope.postMessage({ type: "extract", id, request }, [request.bytes.buffer]);
    });
  // A fault in background work must not take the student's connection with it.
  globalThis.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    logFault("background work failed", event.reason);
  });
  scope.onmessage = async ({ data }): Promise<void> => {
    if (data.type === "extracted") {
      awaited.get(data.id)?.(data.parcel && unpack(data.parcel));
      awaited.delete(data.id);
      return;
    }
    const code = await main(data.task, extractor).catch((error) => {
      logFault("stopped", error);
      return 1;
    });
    scope.postMessage({ type: "exit", code });
  };
  scope.postMessage({ type: "loaded" });
}
