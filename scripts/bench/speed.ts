/** Search on a folder of notes, over MCP, beside ripgrep and the reference filesystem server. */

import { join, resolve } from "node:path";
import { sleep } from "../../src/folder/pace.ts";
import { runProgram } from "../build/project.ts";
import { drawQueries, type QueryKind } from "./drawn_queries.ts";
import { filesUnder } from "./files_under.ts";
import { installProduct } from "./product.ts";
import { Connection, scratchFolder } from "./connection.ts";
import { quantile, ripgrep, timed } from "./timing.ts";

const PEER = "@modelcontextprotocol/server-filesystem";
const PEER_VERSION = "2026.8.31";
const WARM_UP_QUERIES = 20;
const TIMED_QUERIES = 100;
const RIPGREP_RUNS = 11;
const STARTS = 21;
const PROBE_PAUSE_MS = 100;

const SEARCHES: [QueryKind, string, string][] = [
  ["words", "Warm search of one to three words", "0.1 ×"],
  ["question", "Warm search of a whole question", "0.2 ×"],
  ["quoted", "Warm search of a quoted phrase", ""],
  ["fragment", "Warm search of the inside of a word", ""],
  ["typo", "Warm search of two words with a typo", ""],
];

async function timeEach<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  for (const item of items) times.push(await timed(() => work(item)));
  return times;
}

function megabytesUnder(folder: string): number {
  return filesUnder(folder).reduce((sum, path) => sum + Deno.statSync(path).size, 0) / 1e6;
}

async function residentMegabytes(pid: number): Promise<number> {
  const { stdout } = await new Deno.Command("ps", { args: ["-o", "rss=", "-p", String(pid)] }).output();
  return Number(new TextDecoder().decode(stdout)) * 1024 / 1e6;
}

/** Times a first indexing, and other calls made all through it. */
async function indexWhileCalling(
  server: Connection,
  query: string,
): Promise<{ indexing: number; others: number[] }> {
  let isDone = false;
  const indexing = timed(() => server.search(query)).finally(() => isDone = true);
  const others: number[] = [];
  do {
    others.push(await timed(() => server.call(others.length % 2 ? "stats" : "listar_modulos")));
    await sleep(PROBE_PAUSE_MS);
  } while (!isDone);
  return { indexing: await indexing, others };
}

/** Starts the product and its peer in turns. */
async function timeStarts(
  product: Parameters<typeof Connection.open>[0],
  peerFolder: string,
  notes: string,
  query: string,
): Promise<Record<"handshake" | "answer" | "peer", number>> {
  await runProgram("npm", ["install", "--silent", "--prefix", peerFolder, `${PEER}@${PEER_VERSION}`]);
  const peerArguments = [join(peerFolder, "node_modules", PEER, "dist", "index.js"), notes];
  const [handshakes, answers, peers]: number[][] = [[], [], []];
  for (let turn = 0; turn < STARTS; turn++) {
    const start = performance.now();
    await using server = await Connection.open(product);
    handshakes.push(performance.now() - start);
    await server.search(query);
    answers.push(performance.now() - start);
    const peerStart = performance.now();
    await using _peer = await Connection.open({ command: "node", args: peerArguments, stderr: "ignore" });
    peers.push(performance.now() - peerStart);
  }
  return { handshake: quantile(handshakes), answer: quantile(answers), peer: quantile(peers) };
}

export async function run([folder]: string[]): Promise<string[]> {
  if (!folder) return ["Skipped: this benchmark takes a folder of notes."];
  const notes = resolve(folder);
  const queries = drawQueries(notes, WARM_UP_QUERIES + TIMED_QUERIES);
  using scratch = scratchFolder();
  const data = join(scratch.path, "data");
  const product = { command: await installProduct(), env: { NOTES_DIR: notes, DATA_DIR: data } };
  const textSize = megabytesUnder(notes);
  // Timed again beside each measure, so that a machine whose load drifts skews no ratio.
  const ripgreps: number[] = [];
  const inRipgreps = async (time: number): Promise<string> => {
    const times = await timeEach(queries.words.slice(0, RIPGREP_RUNS), (words) => ripgrep(words, notes));
    ripgreps.push(...times);
    return `${(time / quantile(times)).toPrecision(3)} × ripgrep`;
  };
  // Brings the folder into the system's cache, for every contender alike.
  await ripgrep(queries.words[0], notes);

  const rows: string[][] = [];
  const ms = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
  {
    await using server = await Connection.open(product);
    const { indexing, others } = await indexWhileCalling(server, queries.words[0]);
    rows.push(["First indexing", `${(indexing / 1000).toFixed(1)} s`, await inRipgreps(indexing), "300 ×"]);
    rows.push([`Slowest of ${others.length} other calls meanwhile`, ms(Math.max(...others)), "", "250 ms"]);
    for (const [kind, measure, target] of SEARCHES) {
      const times = (await timeEach(queries[kind], (query) => server.search(query))).slice(WARM_UP_QUERIES);
      const figure = `${ms(quantile(times))} (9 in 10 within ${ms(quantile(times, 0.9))})`;
      rows.push([measure, figure, await inRipgreps(quantile(times)), target]);
    }
    rows.push([
      "Resident memory after all that",
      `${(await residentMegabytes(server.pid)).toFixed(0)} MB`,
      "",
      "250 MB",
    ]);
    const disk = megabytesUnder(data);
    rows.push([
      "Index on disk, with its log",
      `${disk.toFixed(0)} MB`,
      `${(disk / textSize).toFixed(2)} × the text`,
      "2 ×",
    ]);
  }
  const { handshake, answer, peer } = await timeStarts(
    product,
    join(scratch.path, "peer"),
    notes,
    queries.words[1],
  );
  rows.push([
    "Spawn to handshake",
    ms(handshake),
    `${(handshake / peer).toFixed(2)} × server-filesystem`,
    "0.5 ×",
  ]);
  rows.push(["Restart to first complete answer", ms(answer), await inRipgreps(answer), "8 ×"]);

  return [
    `${filesUnder(notes).length} files, ${textSize.toFixed(1)} MB. Medians. ` +
    `\`rg -iFl\` takes ${ms(quantile(ripgreps))}, and server-filesystem ${PEER_VERSION} ${
      ms(peer)
    } to its handshake.`,
    "",
    "| Measure | Figure | Against its peer | Target at 10,000 notes |",
    "|---|--:|--:|--:|",
    ...rows.map((row) => `| ${row.join(" | ")} |`),
  ];
}
