/** nDCG@10 over MCP on folders in the BEIR layout, with each passage as a note under a meaningless name. */

import { hash } from "node:crypto";
import { basename, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { filesUnder } from "./files_under.ts";
import { installProduct } from "./product.ts";
import { Connection, scratchFolder } from "./connection.ts";

interface Row {
  _id: string;
  title?: string;
  text: string;
}

/** For each query, the gain of each labelled passage. */
type Labels = Map<string, Map<string, number>>;

const DEPTH = 10;
const LONGEST_TERM = 500;
const QUERY_FILES = ["queries.jsonl", "queries-noaccent.jsonl", "queries-typo.jsonl"];

/** The lines of the first of these files that exists, plain or gzipped. */
function linesOf(folder: string, ...names: string[]): string[] | undefined {
  const files = new Set(filesUnder(folder));
  const path = names.flatMap((name) => [join(folder, name), join(folder, `${name}.gz`)]).find((path) =>
    files.has(path)
  );
  if (!path) return undefined;
  const bytes = Deno.readFileSync(path);
  return new TextDecoder().decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes).trim().split(/\r?\n/);
}

function labelsOf(lines: readonly string[]): Labels {
  const labels: Labels = new Map();
  for (const [query, passage, gain] of lines.map((line) => line.split("\t"))) {
    if (Number(gain) > 0) labels.set(query, (labels.get(query) ?? new Map()).set(passage, Number(gain)));
  }
  return labels;
}

function nameFor(id: string): string {
  const letters = Array.from(hash("sha256", id, "buffer").subarray(0, 12), (byte) => 97 + byte % 26);
  return `${String.fromCharCode(...letters)}.md`;
}

function ndcg(ranked: readonly string[], gains: ReadonlyMap<string, number>): number {
  const discounted = (list: readonly number[]): number =>
    list.slice(0, DEPTH).reduce((sum, gain, rank) => sum + gain / Math.log2(rank + 2), 0);
  return discounted(ranked.map((id) => gains.get(id) ?? 0)) /
    discounted([...gains.values()].sort((a, b) => b - a));
}

async function scoreFolder(folder: string): Promise<string> {
  const corpus = linesOf(folder, "corpus.jsonl");
  const qrels = linesOf(folder, "qrels.tsv", join("qrels", "test.tsv"));
  if (!corpus || !qrels) throw new Error(`${folder} needs corpus.jsonl, queries.jsonl and qrels.tsv.`);
  const labels = labelsOf(qrels);

  using scratch = scratchFolder();
  const env = { NOTES_DIR: join(scratch.path, "notes"), DATA_DIR: join(scratch.path, "data") };
  Deno.mkdirSync(env.NOTES_DIR);
  const ids = new Map<string, string>();
  for (const { _id, title, text } of corpus.map((line): Row => JSON.parse(line))) {
    ids.set(nameFor(_id), _id);
    Deno.writeTextFileSync(join(env.NOTES_DIR, nameFor(_id)), `${title ? `# ${title}\n\n` : ""}${text}\n`);
  }

  await using server = await Connection.open({ command: await installProduct(), env });
  const scores: string[] = [];
  for (const file of QUERY_FILES) {
    const queries = linesOf(folder, file)?.map((line): Row => JSON.parse(line)).filter(({ _id }) =>
      labels.has(_id)
    );
    let sum = 0;
    for (const { _id, text } of queries ?? []) {
      const { resultados } = await server.search(text.slice(0, LONGEST_TERM));
      sum += ndcg([...new Set(resultados.map(({ arquivo }) => ids.get(arquivo)!))], labels.get(_id)!);
    }
    scores.push(queries ? (sum / queries.length).toFixed(3) : "");
  }
  return `| ${[basename(folder), corpus.length, labels.size, ...scores].join(" | ")} |`;
}

export async function run(folders: string[]): Promise<string[]> {
  if (folders.length === 0) return ["Skipped: this benchmark takes folders in the BEIR layout."];
  const lines = [
    "| Set | Passages | Queries | nDCG@10 | Without accents | With a typo |",
    "|---|--:|--:|--:|--:|--:|",
  ];
  for (const folder of folders) lines.push(await scoreFolder(resolve(folder)));
  return lines;
}
