/** Indexing a folder's PDFs over MCP, beside bare unpdf extraction and pdftotext on the same files. */

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { join } from "node:path";
import { inProject, runProgram } from "../build/project.ts";
import { filesUnder } from "./files_under.ts";
import { installProduct } from "./product.ts";

const ROUNDS = 5;
const NOTES = 50;
const MARKER = "marcadorzinho";
const TARGET = 1.3;

/** A fresh process, as the product's is. Without the option, unpdf would load fonts from pdfjs-dist as well. */
const BARE_UNPDF = `
  import { extractText, getDocumentProxy } from "unpdf";
  const options = { verbosity: 0, useSystemFonts: true, standardFontDataUrl: undefined };
  for (const file of Deno.args) {
    const pdf = await getDocumentProxy(Deno.readFileSync(file), options).catch(() => undefined);
    if (pdf) await extractText(pdf).finally(() => pdf.loadingTask.destroy());
  }`;

interface Search {
  resultados: unknown[];
  indice: { completo: boolean; pendentes: number; ignorados: number };
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Times a first indexing from the start of the process: until a note is found, and until nothing is pending. */
async function index(
  command: string,
  notes: string,
  data: string,
): Promise<Record<"notesFound" | "all" | "refused", number>> {
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StdioClientTransport({ command, env: { NOTES_DIR: notes, DATA_DIR: data } }));
  const search = async (filter: object): Promise<Search> => {
    const reply = await client.callTool({ name: "buscar_anotacao", arguments: { termo: MARKER, ...filter } });
    if (reply.isError) throw new Error(`The search failed: ${JSON.stringify(reply.content)}`);
    return reply.structuredContent as unknown as Search;
  };
  try {
    let reply = await search({ tipos: ["anotacoes"] });
    while (reply.resultados.length === 0) {
      if (reply.indice.completo) throw new Error("The notes were indexed, and not found");
      reply = await search({ tipos: ["anotacoes"] });
    }
    const notesFound = elapsed();
    do reply = await search({}); while (!reply.indice.completo);
    return { notesFound, all: elapsed(), refused: reply.indice.ignorados };
  } finally {
    await client.close();
  }
}

async function pdftotext(files: readonly string[]): Promise<void> {
  for (const file of files) {
    await new Deno.Command("pdftotext", { args: [file, "-"], stdout: "null", stderr: "null" }).output();
  }
}

export async function run([folder]: string[]): Promise<string[]> {
  const originals = folder ? filesUnder(folder).filter((path) => /\.pdf$/i.test(path)) : [];
  if (originals.length === 0) return ["Skipped: this benchmark takes a folder with PDFs."];
  const root = Deno.makeTempDirSync({ prefix: "study-bench-" });
  try {
    const notes = join(root, "notes");
    Deno.mkdirSync(notes);
    const files = originals.map((original, at) => {
      Deno.writeFileSync(join(notes, `a${at}.pdf`), Deno.readFileSync(original));
      return join(notes, `a${at}.pdf`);
    });
    // Named to come after every PDF, so that the order of the folder does not favour them.
    for (let at = 0; at < NOTES; at++) {
      Deno.writeTextFileSync(join(notes, `z${at}.md`), `Nota ${at}: ${MARKER}\n`);
    }

    const command = await installProduct();
    const rounds: Record<"bare" | "poppler" | "notesFound" | "all" | "refused", number>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push({
        bare: await seconds(() =>
          runProgram(Deno.execPath(), ["eval", BARE_UNPDF, ...files], { cwd: inProject("") })
        ),
        poppler: await seconds(() => pdftotext(files)),
        ...await index(command, notes, join(root, `data${round}`)),
      });
    }
    const median = (name: keyof typeof rounds[number]): number =>
      rounds.map((round) => round[name]).sort((a, b) => a - b)[ROUNDS >> 1];
    const row = (what: string, time: number): string =>
      `| ${what} | ${time.toFixed(2)} s | ${(time / median("bare")).toFixed(2)} |`;
    return [
      `${files.length} PDFs, of which ${
        median("refused")
      } cannot be read, and ${NOTES} notes. Median of ${ROUNDS} ` +
      `runs, each from the start of a process. Target: ${TARGET} times bare unpdf.`,
      "",
      "| Work | Time | In bare unpdf runs |",
      "|---|--:|--:|",
      row("Bare unpdf extraction", median("bare")),
      row("pdftotext", median("poppler")),
      row("study-mcp, until a search finds the notes", median("notesFound")),
      row("study-mcp, until every PDF is indexed", median("all")),
    ];
  } finally {
    Deno.removeSync(root, { recursive: true });
  }
}
