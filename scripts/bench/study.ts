/** The study, card and diary tools on ten years of records, over MCP, beside a ripgrep pass over those records. */

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { join } from "node:path";
import { sleep } from "../../src/folder/pace.ts";
import { addDays, localDay } from "../../src/study/dates.ts";
import { installProduct } from "./product.ts";
import { cardAt, moduleName, SIZE, writeStudyData } from "./study_data.ts";

type Arguments = Record<string, unknown>;
/** `turn` makes each write a new one, so that none is answered as a repeat. */
type Call = [tool: string, detail: string, args: (turn: number) => Arguments];

const WARM_CALLS = 15;
/** Less than a model takes to make its first call, while the server reads ahead. */
const PAUSE_MS = 2000;
const TARGET = { ripgrepTimes: 3, floorMs: 100 };

function newCards(turn: number): Arguments {
  const { modulo, arquivo, citacao, resposta } = cardAt(turn);
  const cartoes = [1, 2, 3].map((n) => ({ pergunta: `Pergunta ${turn}.${n}?`, resposta, arquivo, citacao }));
  return { modulo, cartoes };
}

const CALLS: Call[] = [
  ["registrar_duvida", "", (turn) => ({ modulo: moduleName(0), texto: `Por que o passo ${turn} vale?` })],
  ["resolver_duvida", "", (turn) => ({ numero: turn + 1 })],
  ["marcar_aula_concluida", "", (turn) => ({ modulo: moduleName(0), aula: `${turn + 1}` })],
  ["ver_estudos", "", () => ({})],
  ["salvar_cartoes", "three cards", newCards],
  ["revisar_cartoes", "", () => ({})],
  ["revisar_cartoes", "for an exam", () => ({ ate: addDays(localDay(new Date()), 30) })],
  ["revisar_cartoes", "a search", (turn) => ({ busca: `ponto ${1000 + turn}` })],
  ["responder_cartao", "", (turn) => ({ id: cardAt(turn).id, nota: "bom" })],
  ["log_work", "", (turn) => ({ text: `Refiz o exercício ${turn}.`, tags: ["revisão"] })],
  ["search_diary", "common words", () => ({ query: "arvore funcao" })],
  ["search_diary", "no match", (turn) => ({ query: `inexistente${turn}` })],
  ["daily_summary", "a day", () => ({})],
  ["daily_summary", "a year", () => ({ days: 365 })],
  ["stats", "", () => ({})],
];

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The first of several runs, and the median of the others. */
async function firstAndWarm(work: (turn: number) => Promise<unknown>): Promise<[number, number]> {
  const times: number[] = [];
  for (let turn = 0; turn <= WARM_CALLS; turn++) times.push(await timed(() => work(turn)));
  return [times[0], times.slice(1).sort((a, b) => a - b)[WARM_CALLS >> 1]];
}

async function ripgrep(folder: string): Promise<void> {
  const { code } = await new Deno.Command("rg", { args: ["-iFl", "inexistente", folder] }).output();
  if (code !== 1) throw new Error(`ripgrep was to find nothing, and exited with ${code}`);
}

async function withServer<T>(
  server: { command: string; env: Record<string, string> },
  work: (call: (name: string, args: Arguments) => Promise<unknown>) => Promise<T>,
): Promise<T> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StdioClientTransport(server));
  try {
    return await work(async (name, args) => {
      const reply = await client.callTool({ name, arguments: args });
      if (reply.isError) throw new Error(`${name} failed: ${JSON.stringify(reply.content)}`);
      return reply.structuredContent;
    });
  } finally {
    await client.close();
  }
}

export async function run(_args: string[]): Promise<string[]> {
  const root = Deno.makeTempDirSync({ prefix: "study-bench-" });
  try {
    const env = { NOTES_DIR: join(root, "notes"), DATA_DIR: join(root, "data") };
    await writeStudyData(env.NOTES_DIR, env.DATA_DIR);
    // Before there is an index, so that ripgrep reads the records alone.
    const [, peer] = await firstAndWarm(() => ripgrep(env.DATA_DIR));
    const target = Math.max(TARGET.floorMs, TARGET.ripgrepTimes * peer);
    const server = { command: await installProduct(), env };
    await withServer(server, async (call) => {
      type Search = { indice: { completo: boolean } };
      while (!(await call("buscar_anotacao", { termo: "ponto" }) as Search).indice.completo);
    });

    const figure = (ms: number): string => `${ms.toFixed(0)} ms${ms > target ? " (over)" : ""}`;
    const lines = [
      `${SIZE.days} days of ${SIZE.entriesPerDay} diary entries, ${SIZE.cards} cards with ${SIZE.reviewsPerCard} ` +
      `reviews each, ${SIZE.doubts} doubts. ripgrep: ${peer.toFixed(0)} ms. Target: ${target.toFixed(0)} ms.`,
      "",
      `| Call | Median | In ripgrep passes | First call, ${
        PAUSE_MS / 1000
      } s after the handshake | First call, at once |`,
      "|---|--:|--:|--:|--:|",
    ];
    for (const [tool, detail, args] of CALLS) {
      const atOnce = await withServer(server, (call) => timed(() => call(tool, args(WARM_CALLS + 1))));
      const [first, warm] = await withServer(server, async (call) => {
        await sleep(PAUSE_MS);
        return await firstAndWarm((turn) => call(tool, args(turn)));
      });
      const name = `\`${tool}\`${detail && `, ${detail}`}`;
      lines.push(
        `| ${[name, figure(warm), (warm / peer).toFixed(2), figure(first), figure(atOnce)].join(" | ")} |`,
      );
    }
    return lines;
  } finally {
    Deno.removeSync(root, { recursive: true });
  }
}
