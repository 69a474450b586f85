import { getResolvedPDFJS } from "unpdf";
import type { PDFDocumentProxy } from "unpdf/pdfjs";
import { UnreadableError } from "../document.ts";
import { CMAPS } from "./cmaps.ts";

type Listener = (event: { data: unknown }) => void;

/** Joins the two halves of pdf.js. They share a thread, and its own port would copy every glyph between them. */
class DirectPort {
  readonly #listeners = new Set<Listener>();

  postMessage(data: { chunk?: { fnArray?: unknown[]; argsArray?: unknown[] } }): void {
    // The sender empties these two arrays for its next chunk of operators.
    const { chunk } = data;
    if (chunk) Object.assign(chunk, { fnArray: chunk.fnArray?.slice(), argsArray: chunk.argsArray?.slice() });
    queueMicrotask(() => this.#listeners.forEach((listener) => listener({ data })));
  }

  addEventListener(_type: string, listener: Listener): void {
    this.#listeners.add(listener);
  }

  removeEventListener(_type: string, listener: Listener): void {
    this.#listeners.delete(listener);
  }
}

class EmbeddedData {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const load = CMAPS.get(filename.replace(/\.bcmap$/, ""));
    if (!load) throw new Error(`${filename} is not embedded`);
    return (await load()).default;
  }
}

/** Takes the fonts that pdf.js installs for drawing. With nowhere to put them, it would trace every glyph. */
const FONT_SINK = {
  createElement: () => ({ sheet: { cssRules: [], insertRule(): void {} }, remove(): void {} }),
  documentElement: { getElementsByTagName: () => [{ append(): void {} }] },
};

/** What pdf.js left out. It carries on past both, and tells of them only in warnings. */
export interface Omissions {
  pictures: boolean;
  damage: boolean;
}

export interface OpenPdf {
  pdf: PDFDocumentProxy;
  /** What was left out since the last call. */
  takeOmissions(): Omissions;
}

const PICTURE_WARNING = /^Warning: Image exceeded/;
const DAMAGE_WARNING = /ignoring (?:errors during|XObject|sub-stream)|Invalid stream|ensureStateFont/;

async function open<T>(bytes: Uint8Array, read: (opened: OpenPdf) => Promise<T>): Promise<T> {
  const { getDocument, PDFWorker, VerbosityLevel } = await getResolvedPDFJS();
  const port = new DirectPort();
  Reflect.get(globalThis, "pdfjsWorker").WorkerMessageHandler.initializeFromPort(port);
  const worker = PDFWorker.create({ port: port as unknown as Worker, verbosity: VerbosityLevel.WARNINGS });

  let omissions: Omissions = { pictures: false, damage: false };
  const takeOmissions = (): Omissions => {
    const taken = omissions;
    omissions = { pictures: false, damage: false };
    return taken;
  };
  const warn = console.warn;
  console.warn = (warning: string): void => {
    omissions.pictures ||= PICTURE_WARNING.test(warning);
    omissions.damage ||= DAMAGE_WARNING.test(warning);
  };
  const task = getDocument({
    // pdf.js refuses a Buffer, and copies a view that covers only part of its memory.
    data: new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length),
    worker,
    verbosity: VerbosityLevel.WARNINGS,
    BinaryDataFactory: EmbeddedData,
    ownerDocument: FONT_SINK,
    disableFontFace: false,
    fontExtraProperties: true,
    // No picture is decoded: that would take most of the time and memory.
    maxImageSize: 0,
    useSystemFonts: false,
    useWasm: false,
    useWorkerFetch: false,
  });
  try {
    const pdf = await task.promise.catch((error: Error) => {
      throw new UnreadableError({ kind: error.name === "PasswordException" ? "password" : "damaged" });
    });
    return await read({ pdf, takeOmissions });
  } finally {
    await task.destroy();
    worker.destroy();
    console.warn = warn;
  }
}

let previous: Promise<unknown> = Promise.resolve();

/** Opens one file at a time, since warnings do not say which file they are about. */
export function withPdf<T>(bytes: Uint8Array, read: (opened: OpenPdf) => Promise<T>): Promise<T> {
  const result = previous.then(() => open(bytes, read));
  previous = result.then(() => {}, () => {});
  return result;
}
