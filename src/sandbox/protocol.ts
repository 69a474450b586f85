import type { ExtractionRequest } from "../library/extraction.ts";
import type { Parcel } from "./parcel.ts";

/** From the confined worker to the launcher, which by then can do nothing but parse and exit. */
export type ToLauncher =
  | { type: "loaded" }
  | { type: "extract"; id: number; request: ExtractionRequest }
  | { type: "cancel"; id: number }
  | { type: "exit"; code: number };

export type ToWorker<Task> =
  | { type: "start"; task: Task }
  | { type: "extracted"; id: number; parcel?: Parcel };

/** With a bare buffer, because the runtime visits a typed array in this message one element at a time. */
export type ToParser = Omit<ExtractionRequest, "bytes"> & { buffer: ArrayBuffer; length: number };
