import { join, relative } from "node:path";
import { runProgram } from "../../build/project.ts";
import { Connection, scratchFolder } from "../connection.ts";
import { filesUnder } from "../files_under.ts";
import { installProduct } from "../product.ts";
import { quantile, timed } from "../timing.ts";

const MOST_PAGES = 40;
const LONG_SIDE = "1568";
/** A single start can take a fifth more or less than the next. */
const ROUNDS = 61;

/** Pages of the folder's PDFs whose header warns of no figure, evenly spread. */
async function plainPages(folder: string): Promise<{ arquivo: string; pagina: number }[]> {
  using data = scratchFolder();
  const env = { NOTES_DIR: folder, DATA_DIR: data.path, STUDY_LANG: "en", INCLUDE_IMAGES: "false" };
  await using server = await Connection.open({ command: await installProduct(), env });
  const pages = [];
  for (const file of filesUnder(folder).filter((name) => name.endsWith(".pdf"))) {
    const arquivo = relative(folder, file);
    for (let pagina = 1;; pagina++) {
      const text = await server.text("ler_anotacao", { arquivo, paginas: String(pagina) }).catch(() =>
        undefined
      );
      if (text === undefined) break;
      if (!text.includes("[figures")) pages.push({ arquivo, pagina });
    }
  }
  const step = Math.ceil(pages.length / MOST_PAGES);
  return pages.filter((_, at) => at % step === 0);
}

export async function measureDrawing(folder: string): Promise<string[]> {
  const pages = await plainPages(folder);
  if (pages.length === 0) return ["Drawing: skipped, as no PDF has a page without figures."];
  using data = scratchFolder();
  const env = { NOTES_DIR: folder, DATA_DIR: data.path };
  await using server = await Connection.open({ command: await installProduct(), env });
  await server.search("warm");
  await server.text("ver_pagina", pages[0]);
  const [ours, theirs]: number[][] = [[], []];
  for (const page of pages) {
    ours.push(await timed(() => server.text("ver_pagina", page)));
    const only = ["-f", String(page.pagina), "-singlefile"];
    const args = [
      "-png",
      "-scale-to",
      LONG_SIDE,
      ...only,
      join(folder, page.arquivo),
      join(data.path, "page"),
    ];
    theirs.push(await timed(() => runProgram("pdftoppm", args)));
  }
  const [own, peer] = [quantile(ours, 0.9), quantile(theirs, 0.9)];
  return [
    `Drawing ${pages.length} pages, warm, p90: ${own.toFixed(0)} ms; pdftoppm -png ${peer.toFixed(0)} ms; ` +
    `ratio ${(own / peer).toFixed(2)} (target 1)`,
  ];
}

/** Beside an earlier release's command, or else beside this one with pictures turned off. */
export async function measureStart(folder: string, earlierRelease?: string): Promise<string[]> {
  const command = await installProduct();
  async function start(command: string, settings: Record<string, string>): Promise<number[]> {
    using data = scratchFolder();
    const began = performance.now();
    await using server = await Connection.open({
      command,
      env: { NOTES_DIR: folder, DATA_DIR: data.path, ...settings },
    });
    const handshake = performance.now() - began;
    await server.search("start");
    return [handshake, performance.now() - began];
  }
  const recognising = { STUDY_OCR: "true" };
  const peerSettings = earlierRelease ? recognising : { INCLUDE_IMAGES: "false" };
  const [ours, theirs]: number[][][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const starts = [
      async () => ours.push(await start(command, recognising)),
      async () => theirs.push(await start(earlierRelease ?? command, peerSettings)),
    ];
    // Going first or second may itself cost time, so they swap each round.
    for (const next of round % 2 === 0 ? starts : starts.reverse()) await next();
  }
  return ["Handshake", "First indexing of text"].map((name, at) => {
    const [own, peer] = [ours, theirs].map((rounds) => quantile(rounds.map((times) => times[at])));
    // Two starts in a row meet the machine at much the same speed, so they are compared with each other.
    const ratio = quantile(ours.map((times, round) => times[at] / theirs[round][at]));
    return `${name}: ${own.toFixed(0)} ms; ${earlierRelease ? "the earlier release" : "without pictures"} ` +
      `${peer.toFixed(0)} ms; ratio ${ratio.toFixed(2)} (target 1.1)`;
  });
}
