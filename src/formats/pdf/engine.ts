import { getDocument, type PDFDocumentProxy, PDFWorker, VerbosityLevel } from "unpdf/pdfjs";
import { UnreadableError } from "../document.ts";
import { CMAPS } from "./cmaps.ts";
import { DirectPort } from "./port.ts";

class EmbeddedData {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const load = CMAPS.get(filename.replace(/\.bcmap$/, ""));
    if (!load) throw new Error(`${filename} is not embedded`);
    return (await load()).default;
  }
}

const UNAVAILABLE = new Error("DecompressionStream is not available");

/**
 * The runtime's unpacker does a whole stream, even of gigabytes, in one step that nothing can interrupt. Given
 * this one, pdf.js unpacks in JavaScript, where the memory bound and the deadline can stop it.
 */
class NoDecompressionStream {
  constructor() {
    throw UNAVAILABLE;
  }
}

/** What pdf.js left out. It carries on past both, and tells of them only on the console. */
export interface Omissions {
  pictures: boolean;
  damage: boolean;
}

export interface OpenPdf {
  pdf: PDFDocumentProxy;
  port: DirectPort;
  /** What was left out since the last call. */
  takeOmissions(): Omissions;
}

const PICTURE_WARNING = /^Warning: Image exceeded/;
const DAMAGE_WARNING =
  /ignoring (?:errors during|XObject|sub-stream)|Invalid stream|(?:encoding|type) in flate|Unknown command|Filter "|ensureStateFont/;

async function open<T>(bytes: Uint8Array, read: (opened: OpenPdf) => Promise<T>): Promise<T> {
  const port = new DirectPort();
  Reflect.get(globalThis, "pdfjsWorker").WorkerMessageHandler.initializeFromPort(port);
  const worker = PDFWorker.create({ port: port as unknown as Worker, verbosity: VerbosityLevel.INFOS });

  let omissions: Omissions = { pictures: false, damage: false };
  const takeOmissions = (): Omissions => {
    const taken = omissions;
    omissions = { pictures: false, damage: false };
    return taken;
  };
  const { warn, info } = console;
  console.warn = console.info = (warning: string): void => {
    omissions.pictures ||= PICTURE_WARNING.test(warning);
    omissions.damage ||= DAMAGE_WARNING.test(warning);
  };
  const { DecompressionStream } = globalThis;
  Object.assign(globalThis, { DecompressionStream: NoDecompressionStream });
  const task = getDocument({
    // pdf.js refuses a Buffer, and copies a view that covers only part of its memory.
    data: new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length),
    worker,
    verbosity: VerbosityLevel.INFOS,
    BinaryDataFactory: EmbeddedData,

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
    return await read({ pdf, port, takeOmissions });
  } finally {
    await task.destroy();
    worker.destroy();
    Object.assign(console, { warn, info });
    Object.assign(globalThis, { DecompressionStream });
  }
}

let previous: Promise<unknown> = Promise.resolve();

/** Opens one file at a time, since warnings do not say which file they are about. */
export function withPdf<T>(bytes: Uint8Array, read: (opened: OpenPdf) => Promise<T>): Promise<T> {
  const result = previous.then(() => open(bytes, read));
  previous = result.then(() => {}, () => {});
  return result;
}
