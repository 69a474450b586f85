import type { Problem, RowSelection } from "../formats/document.ts";
import type { DocumentFormat, SheetFormat } from "../formats/file_types.ts";
import type { CleanText } from "../safety/clean_text.ts";
import type { OwnPaths } from "../safety/own_paths.ts";
import type { Note } from "./note_analyser.ts";
import type { PictureJobs } from "./pictures/jobs.ts";
import type { RecognisedText, RecognitionState } from "./pictures/recognised_text.ts";

/**
 * The work that runs in a thread with no permissions. Every input has `bytes` and every output `buffers`, which
 * are handed over rather than copied. `src/sandbox/job_kinds.ts` gives each kind its limits.
 */
export interface Jobs extends PictureJobs {
  /** A file's bytes become an `Extraction`, as JSON in one buffer. */
  extract: {
    input: { bytes: ArrayBuffer; format: DocumentFormat };
    output: { buffers: [ArrayBuffer] };
  };
  /** The same for a spreadsheet. `rows` reaches past the head of a long sheet. */
  extractSheets: {
    input: { bytes: ArrayBuffer; format: SheetFormat; rows?: RowSelection };
    output: { buffers: [ArrayBuffer] };
  };
  /** That JSON becomes the passages of the file at `path`. `recognised` is absent where pictures are not served. */
  analyse: {
    input: { bytes: ArrayBuffer; path: CleanText; ownPaths: OwnPaths; recognised?: RecognisedText };
    output: {
      buffers: ArrayBuffer[];
      pages?: number;
      annotations?: number;
      isPartial?: boolean;
      problem?: Problem;
      recognition?: RecognitionState;
    };
  };
  /** The same work, done again when recognition has added text to the file. */
  analyseAgain: Jobs["analyse"];
  /** Small notes, which lie one after another in `bytes`, become a list of `AnalysedNote`, as JSON. */
  analyseNotes: {
    input: { bytes: ArrayBuffer; notes: (Omit<Note, "bytes"> & { size: number })[]; ownPaths: OwnPaths };
    output: { buffers: [ArrayBuffer] };
  };
}

export type JobKind = keyof Jobs;
export type JobInput<Kind extends JobKind = JobKind> = Jobs[Kind]["input"];
export type JobOutput<Kind extends JobKind = JobKind> = Jobs[Kind]["output"];

export type JobFailure =
  /** It passed a limit, refused its input, or met a fault of ours. */
  | { status: "failed"; problem: Problem }
  /** `crowded`: memory ran out while other jobs ran too, so it is to be asked for again with `isAlone`. */
  | { status: "cancelled" | "crowded" };

export type JobResult<Kind extends JobKind = JobKind> =
  | { status: "done"; output: JobOutput<Kind> }
  | JobFailure;

export interface RunJob {
  <Kind extends JobKind>(
    kind: Kind,
    input: JobInput<Kind>,
    options?: { signal?: AbortSignal; isAlone?: boolean },
  ): Promise<JobResult<Kind>>;
  /** Says that such a job is coming, so that its thread can start while the input is being read. */
  warmUp?(kind: JobKind): void;
}
