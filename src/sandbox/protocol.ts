import type { Problem } from "../formats/document.ts";
import type { JobInput, JobKind, JobOutput, JobResult } from "../indexing/jobs.ts";

export interface JobRequest {
  kind: JobKind;
  input: JobInput;
  isAlone?: boolean;
}

/** From the confined worker to the launcher, which by then can do nothing but run jobs and exit. */
export type ToLauncher =
  | { type: "loaded" }
  | { type: "job"; id: number; request: JobRequest }
  | { type: "warmUp"; kind: JobKind }
  | { type: "cancel"; id: number }
  | { type: "exit"; code: number };

export type ToWorker<Task> =
  | { type: "start"; task: Task }
  | { type: "result"; id: number; result: JobResult };

/** A job's thread answers with its output, with why it refuses the input, or with the exception that it met. */
export type FromThread = { output: JobOutput } | { problem: Problem } | { fault: string };
