import { logFault } from "../log.ts";
import { type Grant, revokeEverything, workerPermissions } from "./grants.ts";
import { ParserHost } from "./parser_host.ts";
import type { ToLauncher, ToWorker } from "./protocol.ts";

export interface Launch<Task> {
  /** A bundle that calls `runConfined`. */
  program: URL;
  grant: Grant;
  task: Task;
  /** The parser's bundle. */
  parser: URL;
  parseSeconds: number;
}

/** Runs a program under its grant and gives up every permission of this thread. Ends the process with it. */
export function launch<Task>({ program, grant, task, parser, parseSeconds }: Launch<Task>): void {
  const worker = new Worker(program, { type: "module", deno: { permissions: workerPermissions(grant) } });
  const parserHost = new ParserHost(Deno.readFileSync(parser), parseSeconds);
  const send = (message: ToWorker<Task>, transfer: Transferable[] = []): void =>
    worker.postMessage(message, transfer);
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
        return send({ type: "start", task });
      case "extract": {
        const parcel = await parserHost.extract(data.id, data.request);
        return send({ type: "extracted", id: data.id, parcel }, parcel?.buffers);
      }
      case "cancel":
        return parserHost.cancel(data.id);
      case "exit":
        Deno.exit(data.code);
    }
  };
}
