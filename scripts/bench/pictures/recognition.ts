import { basename, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { inProject, runProgram } from "../../build/project.ts";
import { Connection, scratchFolder, type SearchReply } from "../connection.ts";
import { filesUnder } from "../files_under.ts";
import { installProduct } from "../product.ts";
import { processorMs, timed } from "../timing.ts";

/** What one engine read in each picture, and the processor time that it took. */
interface Readings {
  texts: Map<string, string>;
  seconds: number;
}

/** By the kind that a picture's name gives: `prose01.photo.jpg` is a `prose.photo`. */
const TARGETS: Record<string, string> = {
  "prose.clean": ".98 and .92",
  "prose.xerox": ".92",
  "prose.photo": ".95",
  "slide.clean": ".94",
  "slide.photo": ".85",
};
const LANGUAGES = ["por", "eng"];
const CALL_EVERY_MS = 250;
/** Longer than any thread waits for another job, and than collecting its garbage takes. */
const UNTIL_IDLE_MS = 20_000;
const IDLE_MS = 5000;

function wordsOf(text: string): string[] {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? [];
}

/** Recall and precision against the `.txt` beside each picture. A word counts as often as it stands. */
function score(pictures: readonly string[], { texts }: Readings): string {
  let [right, wanted, given] = [0, 0, 0];
  for (const picture of pictures) {
    const truth = wordsOf(Deno.readTextFileSync(picture.replace(/\.\w+\.\w+$/, ".txt")));
    const read = wordsOf(texts.get(picture) ?? "");
    const unused = Map.groupBy(read, (word) => word);
    right += truth.filter((word) => unused.get(word)?.pop()).length;
    wanted += truth.length;
    given += read.length;
  }
  return `${(right / wanted).toFixed(3)} and ${(right / given).toFixed(3)}`;
}

function megabytes(pid: number, field: "VmHWM" | "VmRSS"): string {
  const kilobytes = new RegExp(`${field}:\\s*(\\d+)`).exec(Deno.readTextFileSync(`/proc/${pid}/status`))?.[1];
  return `${Math.round(Number(kilobytes) / 1024)} MB`;
}

/** Debian's tesseract on one thread, with the language data that the product embeds. */
class Peer implements Readings {
  readonly texts = new Map<string, string>();
  seconds = 0;

  constructor(private readonly dataFolder: string) {
    for (const language of LANGUAGES) {
      const packed = inProject(
        `node_modules/@tesseract.js-data/${language}/4.0.0_best_int/${language}.traineddata.gz`,
      );
      Deno.writeFileSync(join(dataFolder, `${language}.traineddata`), gunzipSync(Deno.readFileSync(packed)));
    }
  }

  async read(pictures: readonly string[]): Promise<void> {
    const before = processorMs(Deno.pid, "children");
    for (const picture of pictures) {
      const args = [picture, "-", "--tessdata-dir", this.dataFolder, "-l", LANGUAGES.join("+")];
      this.texts.set(picture, await runProgram("tesseract", args, { env: { OMP_THREAD_LIMIT: "1" } }));
    }
    this.seconds += (processorMs(Deno.pid, "children") - before) / 1000;
  }
}

/**
 * A machine's speed drifts over minutes, so the engines take turns: after each picture the server is paused, and
 * the peer reads until it has done as many.
 */
async function byProduct(pictures: readonly string[], peer: Peer): Promise<Readings & { load: string[] }> {
  using notes = scratchFolder();
  using data = scratchFolder();
  for (const picture of pictures) Deno.copyFileSync(picture, join(notes.path, basename(picture)));
  const env = { NOTES_DIR: notes.path, DATA_DIR: data.path, STUDY_OCR: "true" };
  await using server = await Connection.open({ command: await installProduct(), env });
  let [reply, slowest]: [SearchReply, number] = [await server.search("que"), 0];
  let searches = 0;
  for (; reply.indice.ocr_pendentes; searches++) {
    await delay(CALL_EVERY_MS);
    slowest = Math.max(slowest, await timed(async () => reply = await server.search("que")));
    const done = pictures.length - (reply.indice.ocr_pendentes ?? 0);
    if (done <= peer.texts.size) continue;
    Deno.kill(server.pid, "SIGSTOP");
    await peer.read(pictures.slice(peer.texts.size, done)).finally(() => Deno.kill(server.pid, "SIGCONT"));
  }
  const withSearches = processorMs(server.pid);
  const texts = new Map<string, string>();
  for (const picture of pictures) {
    const text = await server.text("ler_anotacao", { arquivo: basename(picture) });
    texts.set(picture, text.match(/(?<=^\d+\| ).*/gm)?.join("\n") ?? "");
  }
  await delay(UNTIL_IDLE_MS);
  const before = processorMs(server.pid);
  await delay(IDLE_MS);
  const load = [
    `Slowest search meanwhile: ${slowest.toFixed(0)} ms (target 250)`,
    `Peak memory: ${megabytes(server.pid, "VmHWM")} (target 700)`,
    `Idle afterwards: ${megabytes(server.pid, "VmRSS")} (target 250), and ` +
    `${processorMs(server.pid) - before} ms of processor time in ${IDLE_MS / 1000} s (target 0)`,
  ];
  // The searches were this benchmark's own doing, so their cost is measured again, alone, and taken out.
  const beforeSearches = processorMs(server.pid);
  for (let turn = 0; turn < searches; turn++) await server.search("que");
  const searchMs = processorMs(server.pid) - beforeSearches;
  load.unshift(
    `Not counted in that: ${(searchMs / 1000).toFixed(1)} s for ${searches} searches meanwhile; ` +
      `with them, ratio ${(withSearches / 1000 / peer.seconds).toFixed(2)}`,
  );
  return { texts, seconds: (withSearches - searchMs) / 1000, load };
}

export async function measureRecognition(folder: string): Promise<string[]> {
  const pictures = filesUnder(folder).filter((file) => /\.(?:png|jpg)$/.test(file))
    // The order in which the server takes them.
    .sort((a, b) => Deno.statSync(a).size - Deno.statSync(b).size);
  using languageData = scratchFolder();
  const peer = new Peer(languageData.path);
  const own = await byProduct(pictures, peer);
  const kinds = Map.groupBy(pictures.toSorted(), (file) => basename(file).replace(/\d+|\.\w+$/g, ""));
  return [
    ...Array.from(
      kinds,
      ([kind, files]) =>
        `Recall and precision, ${files.length} × ${kind}: ${score(files, own)}; tesseract ${
          score(files, peer)
        } ` +
        `(target ${TARGETS[kind] ?? "none"})`,
    ),
    `Recognition, processor time: ${own.seconds.toFixed(1)} s; tesseract ${peer.seconds.toFixed(1)} s; ` +
    `ratio ${(own.seconds / peer.seconds).toFixed(2)} (target 2)`,
    ...own.load,
  ];
}
