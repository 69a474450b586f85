import pLimit from "p-limit";
import type { FileEntry } from "../folder/entry.ts";
import { type FileContent, readServedFile } from "../folder/read_file.ts";
import { UnreadableError } from "../formats/document.ts";
import { isSheetFormat } from "../formats/file_types.ts";
import { isNoteWithPictures } from "../formats/plain.ts";
import { logFault } from "../log.ts";
import type { OwnPaths } from "../safety/own_paths.ts";
import { type IndexEntry, indexEntry } from "../search/index/index_entry.ts";
import type { FileRecord } from "../search/search_index.ts";
import { digest } from "../text/digest.ts";
import { documentKey, type DocumentStore } from "./document_store.ts";
import { inlineFormat, passagesIn } from "./extraction.ts";
import type { IndexStore } from "./index_store.ts";
import type { JobResult, RunJob } from "./jobs.ts";
import { type Note, NoteAnalyser } from "./note_analyser.ts";
import { BLANK_PICTURE } from "./pictures/recognised_text.ts";
import { CURRENT, isStored, readableEntry, type Recheck, type Settled, type Task } from "./state.ts";

export interface PipelineOptions {
  runJob: RunJob;
  ownPaths: OwnPaths;
  /** The parser's deadline. A file that missed it is tried again when this is raised. */
  parseSeconds: number;
  includeImages?: boolean;
}

/** What a task changes in the index, and the state that its file has once that is committed. */
export interface Update {
  change: "none" | "remove" | { restamp: string } | { record: FileRecord; entry?: IndexEntry };
  outcome: Settled;
}

/** The task was stopped through no proven fault of its file, and is to be run again with these changes. */
export type Retry = { retry: Partial<Task> };

/** The coarsest clock that a disk keeps: FAT's. */
const CLOCK_TICK_MS = 2000;
const MAX_RECHECKED_BYTES = 1024 * 1024;
/** A slow read holds one of the runtime's few I/O threads, which stdin needs too. */
const NOTES_READ_AT_ONCE = 4;

/** Takes one file from bytes to what the index will hold: read, extract, analyse. It writes nothing to the index. */
export class Pipeline {
  readonly #notes: NoteAnalyser;
  readonly #inTurn = pLimit(NOTES_READ_AT_ONCE);

  constructor(
    private readonly store: IndexStore,
    private readonly documents: DocumentStore,
    private readonly options: PipelineOptions,
  ) {
    this.#notes = new NoteAnalyser(options.runJob, options.ownPaths);
  }

  /** `isOneOfMany` says that enough notes are waiting to be worth a thread of their own. */
  async prepare(
    task: Task,
    { signal, isOneOfMany }: { signal?: AbortSignal; isOneOfMany: boolean },
  ): Promise<Update | Retry> {
    const stored = this.store.index.record(task.path);
    // Another server may have done it meanwhile.
    if (isStored(task, stored?.version)) return { change: "none", outcome: CURRENT };
    const entry = readableEntry(task);
    if (!entry) return { change: "remove", outcome: CURRENT };
    if (entry.type.format === "picture") return { change: unopenedPicture(entry, stored), outcome: CURRENT };
    const format = inlineFormat(entry);
    if (!format && !stored && !task.isAlone) this.options.runJob.warmUp?.("analyse");
    const reading = format ? this.#inTurn(readServedFile, entry) : readServedFile(entry);
    const content = await reading.catch((error: UnreadableError) => error);
    if (!content || content instanceof UnreadableError) {
      return { change: "remove", outcome: { is: "failed", problem: content?.problem } };
    }
    const outcome = stateAfterReading(entry, content);
    if (format && !isNoteWithPictures(format, content.bytes)) {
      const note = { path: entry.path, format, bytes: content.bytes };
      return { change: await this.#note(note, content.version, stored, isOneOfMany), outcome };
    }
    const change = await this.#sandboxed({ ...task, entry }, content, stored, signal);
    return "retry" in change ? change : { change, outcome };
  }

  async #note(
    note: Note,
    version: string,
    stored: FileRecord | undefined,
    isOneOfMany: boolean,
  ): Promise<Update["change"]> {
    const { path } = note;
    try {
      const analysed = await (isOneOfMany ? this.#notes.inJob(note) : this.#notes.here(note));
      if ("problem" in analysed) return { record: { path, version, problem: analysed.problem } };
      return { record: { path, version, annotations: analysed.annotations }, entry: analysed.passages };
    } catch (error) {
      logFault("a note could not be indexed", error);
      const attempts = nextAttempt(stored?.version === version ? stored : undefined);
      return { record: { path, version, problem: { kind: "fault", attempts } } };
    }
  }

  async #sandboxed(
    { entry: { path, type: { format } }, isForced, isAlone }: Task & { entry: FileEntry },
    { bytes, version }: FileContent,
    stored: FileRecord | undefined,
    signal: AbortSignal | undefined,
  ): Promise<Exclude<Update["change"], string> | Retry> {
    const { runJob, ownPaths, parseSeconds } = this.options;
    const key = await documentKey(bytes, format);
    const sameContent = stored?.key === key ? stored : undefined;
    if (sameContent && !isForced) return { restamp: version };

    const recognised = this.options.includeImages ? await this.documents.recognised(key) : undefined;
    const analyse = (json: ArrayBuffer): Promise<JobResult<"analyse">> =>
      runJob("analyse", { bytes: json, path, ownPaths, recognised }, { signal, isAlone });
    const extractAndAnalyse = async (): Promise<JobResult<"analyse">> => {
      const buffer = bytes.buffer.transferToFixedLength(bytes.length);
      const extracted = isSheetFormat(format)
        ? await runJob("extractSheets", { bytes: buffer, format }, { signal, isAlone })
        : await runJob("extract", { bytes: buffer, format }, { signal, isAlone });
      if (extracted.status !== "done") return extracted;
      const [json] = extracted.output.buffers;
      await this.documents.put(key, json);
      return await analyse(json);
    };
    const cached = isForced ? undefined : await this.documents.get(key);
    const result = await (cached ? analyse(cached) : extractAndAnalyse());

    if (result.status === "done") {
      const { buffers, pages, annotations, isPartial, problem, recognition } = result.output;
      const entry = problem ? undefined : passagesIn(buffers);
      return { record: { path, version, key, pages, annotations, isPartial, problem, recognition }, entry };
    }
    if (result.status !== "failed") return { retry: { isAlone: isAlone || result.status === "crowded" } };
    // The stored document may be what is damaged.
    if (cached && result.problem.kind === "fault") return { retry: { isForced: true } };
    const problem = { ...result.problem, attempts: nextAttempt(sameContent), parseSeconds };
    return { record: { path, version, key, problem } };
  }
}

/**
 * Only a picture's name is indexed here, so that photos do not delay the text. The old key stays, in case the
 * content is the same: it keeps what was recognised from being swept.
 */
function unopenedPicture({ path, version }: FileEntry, stored: FileRecord | undefined): Update["change"] {
  return {
    record: { path, version, key: stored?.key, recognition: "pending" },
    entry: indexEntry(path, BLANK_PICTURE),
  };
}

/** Whether the file now holds other bytes, or will not open, under the same size and times. */
export async function hasChangedUnseen({ entry, checksum }: Recheck): Promise<boolean> {
  const content = await readServedFile(entry).catch((error: UnreadableError) => error);
  // A new permission moves only the change time, which the runtime gives in whole seconds.
  if (content instanceof UnreadableError) return true;
  return content?.version === entry.version && digest(content.bytes) !== checksum;
}

function stateAfterReading(entry: FileEntry, { bytes, changedAt }: FileContent): Settled {
  if (Math.abs(Date.now() - changedAt) >= CLOCK_TICK_MS || bytes.length > MAX_RECHECKED_BYTES) return CURRENT;
  return { is: "current", recheck: { entry, checksum: digest(bytes), until: changedAt + CLOCK_TICK_MS } };
}

function nextAttempt(earlier: FileRecord | undefined): number {
  return (earlier?.problem?.attempts ?? 0) + 1;
}
