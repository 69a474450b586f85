import { logFault } from "../log.ts";
import { attempt } from "../storage/plain_file.ts";
import { type Grant, revokeEverything, workerPermissions } from "./grants.ts";
import { jobKinds } from "./job_kinds.ts";
import { JobRunner } from "./job_runner.ts";
import type { ToLauncher, ToWorker } from "./protocol.ts";

export interface Launch<Task> {
  /** A bundle that calls `runConfined`. */
  program: URL;
  grant: Grant;
  task: Task;
  /** Where the bundle of a kind of job lies. */
  locate: (bundle: string) => URL;
  parseSeconds: number;
}

/** Runs a program under its grant and gives up every permission of this thread. Ends the process with it. */
export function launch<Task>({ program, grant, task, locate, parseSeconds }: Launch<Task>): void {
  leaveWorkingFolder(program);
  const worker = new Worker(program, { type: "module", deno: { permissions: workerPermissions(grant) } });
  const kinds = jobKinds(parseSeconds);
  // Opened now, while this thread still may, and read when a job needs them: some are many megabytes.
  const bundles = new Set(Object.values(kinds).map(({ bundle }) => bundle));
  const files = new Map(bundles.values().map((name) => [name, Deno.openSync(locate(name))]));
  const runner = new JobRunner(kinds, (bundle) => textOf(files.get(bundle)!));
  worker.onerror = (event: ErrorEvent): void => {
    event.preventDefault();
    logFault("stopped", event.message);
    Deno.exit(1);
  };
  worker.onmessage = async ({ data }: MessageEvent<ToLauncher>): Promise<void> => {
    switch (data.type) {
      case "loaded":
        // Any earlier, and the worker could not load its own code.
        revokeEverything();
        return worker.postMessage({ type: "start", task } satisfies ToWorker<Task>);
      case "job": {
        const result = await runner.run(data.id, data.request);
        return worker.postMessage(
          { type: "result", id: data.id, result } satisfies ToWorker<Task>,
          result.status === "done" ? result.output.buffers : [],
        );
      }
      case "warmUp":
        // If the thread cannot start, the job will report it.
        return attempt(() => runner.warmUp(data.kind));
      case "cancel":
        return runner.cancel(data.id);
      case "exit":
        Deno.exit(data.code);
    }
  };
}

/** No thread can start once the working folder has been removed. Narrow permissions may allow only the program's. */
function leaveWorkingFolder(program: URL): void {
  for (const folder of [new URL(".", program), "/"]) attempt(() => Deno.chdir(folder));
}

function textOf(file: Deno.FsFile): string {
  const bytes = new Uint8Array(file.seekSync(0, Deno.SeekMode.End));
  file.seekSync(0, Deno.SeekMode.Start);
  for (let at = 0; at < bytes.length;) at += file.readSync(bytes.subarray(at)) ?? Infinity;
  return new TextDecoder().decode(bytes);
}
