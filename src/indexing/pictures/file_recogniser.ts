import type { FileEntry } from "../../folder/entry.ts";
import { TimeSlice } from "../../folder/time_slice.ts";
import { readServedFile } from "../../folder/read_file.ts";
import { type Problem, UnreadableError } from "../../formats/document.ts";
import { joinLines, type Line } from "../../formats/pictures/words.ts";
import { clean } from "../../safety/clean.ts";
import type { CleanDocument } from "../../safety/clean_document.ts";
import { attempt } from "../../storage/plain_file.ts";
import { documentKey, type DocumentStore } from "../document_store.ts";
import { type Extraction, fromJson, passagesIn, toJson } from "../extraction.ts";
import type { IndexStore } from "../index_store.ts";
import type { PipelineOptions } from "../pipeline.ts";
import { outputOf, type Surface } from "./jobs.ts";
import { BLANK_PICTURE, withRecognised } from "./recognised_text.ts";
import type { Recogniser } from "./recogniser.ts";

/** A file as it was when its recognition began. */
interface OpenFile {
  entry: FileEntry;
  bytes: ArrayBuffer;
  key: string;
  document: CleanDocument;
}

/** A long scan becomes searchable in parts. */
const PUBLISH_MS = 15_000;

/** Trying again may cure these, so they are never stored as a picture's outcome. */
function isPassing({ kind }: Problem): boolean {
  return kind === "deadline" || kind === "fault" || kind === "no_access";
}

/** Recognises the pages of one file, stores each as it is done, and puts the text in the index. */
export class FileRecogniser {
  constructor(
    private readonly store: IndexStore,
    private readonly documents: DocumentStore,
    private readonly recogniser: Recogniser,
    private readonly options: PipelineOptions,
  ) {}

  /**
   * Does the pages that are not done yet: those of `wanted`, or all. It awaits `turn` before each picture.
   * Throws an `UnreadableError` if one has to be tried again.
   */
  async recognise(
    entry: FileEntry,
    wanted: readonly number[] | undefined,
    turn: () => Promise<AbortSignal | undefined>,
  ): Promise<void> {
    const file = await this.#open(entry);
    const { pages } = withRecognised(file.document, await this.documents.recognised(file.key));
    const left = (wanted ?? pages.map((_, at) => at + 1)).filter((page) =>
      pages[page - 1]?.awaitsRecognition
    );
    let [publishedAt, hasNewText] = [performance.now(), false];
    let failure: UnreadableError | undefined;
    for (const [page, surfaces] of await this.#surfaces(file, left)) {
      try {
        if (await this.#recognisePage(file, page, surfaces, turn)) hasNewText = true;
      } catch (error) {
        if (!(error instanceof UnreadableError)) throw error;
        failure = error;
      }
      if (!hasNewText || performance.now() - publishedAt < PUBLISH_MS) continue;
      await this.#publish(file);
      [publishedAt, hasNewText] = [performance.now(), false];
    }
    const isRefused = entry.type.format === "picture" && failure && !isPassing(failure.problem);
    // Indexing a long book again is slow, so a call does not wait for it to no purpose.
    const isLast = left.length === pages.filter((page) => page.awaitsRecognition).length;
    if (hasNewText || isLast) await this.#publish(file, isRefused ? failure?.problem : undefined);
    if (failure) throw failure;
  }

  async #open(entry: FileEntry): Promise<OpenFile> {
    const content = await readServedFile(entry);
    if (content?.version !== entry.version) throw new UnreadableError({ kind: "no_access" });
    const key = await documentKey(content.bytes, entry.type.format);
    const bytes = content.bytes.buffer.transferToFixedLength(content.bytes.length);
    if (entry.type.format === "picture") return { entry, bytes, key, document: BLANK_PICTURE };
    const json = await this.documents.get(key);
    const extraction = json && attempt(() => fromJson<Extraction>(json));
    if (!extraction || "problem" in extraction) throw new UnreadableError({ kind: "fault" });
    return { entry, bytes, key, document: extraction.document };
  }

  async #surfaces({ entry, bytes, document }: OpenFile, pages: number[]): Promise<Map<number, Surface[]>> {
    const { format } = entry.type;
    const onEach = (surfaces: (page: number) => Surface[]): Map<number, Surface[]> =>
      new Map(pages.map((page) => [page, surfaces(page)]));
    if (format === "picture" || pages.length === 0) return onEach(() => [{ bytes }]);
    if (format === "pdf") return onEach((page) => [{ bytes, page, extracted: document.pages[page - 1] }]);
    const { buffers, onPage } = await outputOf(this.options.runJob, "unpack", { bytes, format, pages });
    return onEach((page) => onPage[page].map((at) => ({ bytes: buffers[at] })));
  }

  /** Whether the page gained any text. */
  async #recognisePage(
    { entry, key }: OpenFile,
    page: number,
    surfaces: readonly Surface[],
    turn: () => Promise<AbortSignal | undefined>,
  ): Promise<boolean> {
    const lines: Line[] = [];
    for (let next = 0; next < surfaces.length;) {
      const signal = await turn();
      try {
        const { recognised, keys } = await this.recogniser.read(surfaces[next], signal);
        lines.push(...recognised.filter(({ isNoise }) => !isNoise));
        await this.documents.notePictures(key, keys);
      } catch (error) {
        // It gave way to a call, and is done again when its turn comes.
        if (signal?.aborted) continue;
        // One damaged picture leaves the rest of a document worth reading.
        const isDamaged = error instanceof UnreadableError && error.problem.kind === "damaged";
        if (!isDamaged || entry.type.format === "picture") throw error;
      }
      next++;
    }
    await this.documents.addRecognised(key, page, clean(joinLines(lines).normalize()));
    return lines.length > 0;
  }

  async #publish({ entry: { path, version }, key, document }: OpenFile, problem?: Problem): Promise<void> {
    const { runJob, ownPaths } = this.options;
    const recognised = await this.documents.recognised(key);
    const input = { bytes: toJson({ document }), path, ownPaths, recognised };
    const { buffers, ...facts } = await outputOf(runJob, "analyseAgain", input);
    await this.store.write(async (index) => {
      // The file may have changed, or have been excluded, meanwhile.
      if (index.record(path)?.version !== version) return;
      await new TimeSlice().run(
        problem
          ? index.put({ path, version, key, problem })
          : index.put({ path, version, key, ...facts }, passagesIn(buffers)),
      );
    });
  }
}
