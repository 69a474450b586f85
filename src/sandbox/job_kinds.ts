import type { JobKind } from "../indexing/jobs.ts";

export interface JobLimits {
  /** The bundle that does the work. Kinds with the same bundle share their idle threads. */
  bundle: string;
  /** How many of this kind run at once. */
  threads: number;
  seconds: (inputBytes: number) => number;
  /** A bound on the whole process's resident size, because a thread's heap limit misses buffers. */
  memory: number;
  /** How often that bound is checked. Each check costs a little, and a bomb can swell by a gigabyte a second. */
  checkMs: number;
  /** How long its thread waits for another job before it is stopped, to give its memory back. */
  idleMs: number;
  /** Its idle thread is also kept while a job of one of these kinds runs, since it is needed soon after. */
  keptDuring?: readonly JobKind[];
}

const MEGABYTE = 1024 * 1024;
/** The steps that recognition repeats for each picture. Starting a thread anew would cost more than most of them. */
const RECOGNITION: readonly JobKind[] = ["survey", "rasterise", "recognise", "analyseAgain"];

/** A new kind of job is a row here, its types in `Jobs`, and a handler in its bundle's entry. */
export function jobKinds(parseSeconds: number): Record<JobKind, JobLimits> {
  const seconds = (inputBytes: number): number => parseSeconds + Math.floor(inputBytes / MEGABYTE);
  const parser = { bundle: "parser", threads: 2, seconds, memory: 700 * MEGABYTE, checkMs: 10, idleMs: 3000 };
  // Its idle thread lasts through the assistant's pause between two pages.
  const painter: JobLimits = { ...parser, bundle: "painter", idleMs: 10_000, keptDuring: RECOGNITION };
  return {
    extract: parser,
    // One at a time, since a data set is held whole.
    extractSheets: { ...parser, bundle: "spreadsheets", threads: 1 },
    analyse: parser,
    analyseAgain: { ...parser, keptDuring: RECOGNITION },
    // The server's thread keeps the other core busy with the index.
    analyseNotes: { ...parser, threads: 1 },
    unpack: parser,
    pick: parser,
    survey: painter,
    rasterise: painter,
    render: painter,
    recognise: {
      ...painter,
      bundle: "recogniser",
      threads: 1,
      // A dense page that lies upside down is read three times.
      seconds: () => 4 * parseSeconds,
      // It is given pixels of a bounded size, so nothing can swell.
      checkMs: 100,
    },
  };
}
