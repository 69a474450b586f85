import type { MessagePort } from "node:worker_threads";
import type { Extraction, ExtractionRequest } from "../library/extraction.ts";
import { pack } from "./parcel.ts";
import type { ToParser } from "./protocol.ts";

/** The parser's bundle runs as a classic script, where the runtime provides this. */
declare const require: (name: "node:worker_threads") => { parentPort: MessagePort };
declare const navigator: { locks: { request(name: string, work: () => Promise<void>): Promise<void> } };

/** Answers the launcher's requests from inside the parser's thread. */
export function serveExtractions(extract: (request: ExtractionRequest) => Promise<Extraction>): void {
  // This thread shares the process's stdout, and what a library logs may quote a file.
  for (const method of Object.keys(console)) Reflect.set(console, method, () => {});
  // Libraries leave promises behind when a file is damaged; the file's own outcome is what counts.
  globalThis.addEventListener("unhandledrejection", (event) => event.preventDefault());
  const { parentPort } = require("node:worker_threads");
  parentPort.on("message", ({ buffer, length, ...file }: ToParser) => {
    const request = { ...file, bytes: new Uint8Array(buffer, 0, length) };
    // The runtime interrupts a busy loop on terminate() only while the thread holds a lock.
    navigator.locks.request(crypto.randomUUID(), async () => {
      const parcel = pack(await extract(request));
      parentPort.postMessage(parcel, parcel.buffers);
    });
  });
}
