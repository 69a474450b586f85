import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../../tests/support/folders.ts";
import { manyNotes } from "../../tests/support/notes.ts";
import { makePdf } from "../../tests/support/pdf.ts";
import { type Server, startServer } from "../../tests/support/server.ts";

const SOURCE = { arquivo: "m0/fonte.md", citacao: "a raiz guarda a menor chave do heap" };
const WORDS = "grafo árvore fila pilha vetor matriz função classe rede banco memória processo".split(" ");
const WORKLOAD_PDFS = 4;

/** A whole number from 0 to just under `bound`. */
export type Random = (bound: number) => number;

export function seeded(seed: number): Random {
  let state = seed;
  return (bound) => Math.floor((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32 * bound);
}

const sentence = (random: Random, words: number): string =>
  Array.from({ length: words }, () => WORDS[random(WORDS.length)]).join(" ");

export function course(notes: number): Files {
  const random = seeded(1);
  const pdfs = Array.from(
    { length: WORKLOAD_PDFS },
    (_, n) => [`m0/aula${n}.pdf`, makePdf([[sentence(random, 8)], [`slide ${n}`]])],
  );
  return { ...manyNotes(notes), ...Object.fromEntries(pdfs), [SOURCE.arquivo]: SOURCE.citacao };
}

/** Creates, edits or deletes one of a hundred files. */
export function changeSomething(study: Pick<Server, "notesDir" | "write">, random: Random): void {
  const isPdf = random(20) === 0;
  const path = `vivo${random(4)}/n${random(25)}.${isPdf ? "pdf" : "md"}`;
  const text = sentence(random, 1 + random(isPdf ? 10 : 600));
  if (random(4) > 0) study.write(path, isPdf ? makePdf([[text]]) : text);
  else if (existsSync(join(study.notesDir, path))) Deno.removeSync(join(study.notesDir, path));
}

/** Makes calls of every kind, and remembers each write that the server acknowledged. */
export class Workload {
  readonly #written = {
    doubts: [] as string[],
    resolved: [] as string[],
    lessons: [] as string[],
    diary: [] as string[],
  };
  readonly #cards: string[] = [];
  readonly #answers = new Map<string, number>();
  #serial = 0;

  constructor(private random: Random) {}

  get acknowledged(): number {
    return Object.values(this.#written).flat().length + this.#cards.length +
      this.#answers.values().reduce((a, b) => a + b, 0);
  }

  async write(study: Server): Promise<void> {
    const mark = `registro${++this.#serial}x`;
    const kind = this.random(6);
    if (kind <= 1) {
      const { text } = await succeed(study, "registrar_duvida", { modulo: "m0", texto: mark });
      this.#written.doubts.push(mark);
      if (kind === 0) return;
      await succeed(study, "resolver_duvida", { numero: Number(/\d+/.exec(text)?.[0]) });
      this.#written.resolved.push(mark);
    } else if (kind === 2) {
      const aula = `tema ${
        Array.from(String(this.#serial), (digit) => "bcdfghjklm"[Number(digit)]).join("")
      } fim`;
      await succeed(study, "marcar_aula_concluida", { modulo: "extra", aula });
      this.#written.lessons.push(aula);
    } else if (kind === 3) {
      await succeed(study, "log_work", { text: mark, date: `2024-03-${10 + this.random(5)}` });
      this.#written.diary.push(mark);
    } else if (kind === 4 || this.#cards.length === 0) {
      const cartoes = [{ pergunta: mark, resposta: "sim", ...SOURCE }];
      this.#cards.push((await succeed(study, "salvar_cartoes", { modulo: "m0", cartoes })).data.salvos[0].id);
    } else {
      const id = this.#cards[this.random(this.#cards.length)];
      await succeed(study, "responder_cartao", { id, nota: "bom" });
      this.#answers.set(id, (this.#answers.get(id) ?? 0) + 1);
    }
  }

  async read(study: Server): Promise<void> {
    const search: [string, Record<string, unknown>] = ["buscar_anotacao", {
      termo: sentence(this.random, 1 + this.random(4)),
    }];
    const calls: [string, Record<string, unknown>?][] = [
      search,
      search,
      ["buscar_anotacao", { termo: `"marca${this.random(200)}x"` }],
      ["ler_anotacao", { arquivo: `m0/aula${this.random(WORKLOAD_PDFS)}.pdf` }],
      ["ler_anotacao", { arquivo: SOURCE.arquivo }],
      ["conferir_fontes", { fontes: [SOURCE] }],
      ["listar_arquivos", { modulo: "m0" }],
      ["listar_modulos"],
      ["ver_estudos"],
      ["revisar_cartoes"],
      ["search_diary", { query: "registro" }],
      ["stats"],
    ];
    await succeed(study, ...calls[this.random(calls.length)]);
  }

  /** Every file parses, and holds every acknowledged write. */
  assertNothingLost(dataDir: string): void {
    const read = (name: string, empty = ""): string =>
      existsSync(join(dataDir, name)) ? Deno.readTextFileSync(join(dataDir, name)) : empty;
    const idsIn = (name: string): string[] =>
      read(name).split("\n").filter(Boolean).map((line) => JSON.parse(line).id);
    const doubts: { texto: string; resolvida: boolean }[] = JSON.parse(read("duvidas.json", "[]"));
    const stored = {
      doubts: doubts.map(({ texto }) => texto),
      resolved: doubts.filter(({ resolvida }) => resolvida).map(({ texto }) => texto),
      lessons: JSON.parse(read("progresso.json", "{}")).extra ?? [],
      diary: [10, 11, 12, 13, 14].flatMap((day) => read(`diary/2024-03-${day}.md`).split("\n")),
    };
    const missing = (
      wanted: string[],
      present: string[],
    ): string[] => [...new Set(wanted).difference(new Set(present))];
    for (const kind of ["doubts", "resolved", "lessons", "diary"] as const) {
      assert.deepEqual(missing(this.#written[kind], stored[kind]), [], kind);
    }
    assert.deepEqual(missing(this.#cards, idsIn("cartoes.jsonl")), [], "cards");
    const answers = Map.groupBy(idsIn("revisoes.jsonl"), (id) => id);
    for (const [id, count] of this.#answers) {
      assert.ok((answers.get(id)?.length ?? 0) >= count, `answers to ${id}`);
    }
  }
}

async function succeed(
  study: Server,
  tool: string,
  args?: Record<string, unknown>,
): ReturnType<Server["call"]> {
  const reply = await study.call(tool, args);
  assert.equal(reply.isError, false, `${tool}: ${reply.text}\n${study.log()}`);
  return reply;
}

/** Gives how many searches were compared. */
export async function assertEqualsFreshIndex(study: Server): Promise<number> {
  await using fresh = await startServer({ sharing: study, env: { DATA_DIR: join(study.root, "fresh") } });
  const terms = [...WORDS, "estruturas assunto 12", '"fila pilha"', "arvroe", "marca7", "slide"];
  for (const term of terms) {
    assert.deepEqual((await study.search(term)).data, (await fresh.search(term)).data, term);
  }
  return terms.length;
}

/** A figure of a process on Linux, such as `VmRSS` of `status` in kB, or `rchar` of `io` in bytes. */
export function processFigure(pid: number, file: "status" | "io", name: string): number {
  return Number(
    new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(Deno.readTextFileSync(`/proc/${pid}/${file}`))?.[1],
  );
}
