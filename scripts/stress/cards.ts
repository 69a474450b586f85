import assert from "node:assert/strict";
import { join } from "node:path";
import { entryOf } from "../../src/study/cards/history.ts";
import { makeFolders } from "../../tests/support/folders.ts";
import { type Server, startServer } from "../../tests/support/server.ts";

const CARDS = 20_000;
const REVIEWS = 100_000;
const NOTES = 200;
const CALLS = 15;
const DAY = 86_400_000;
const QUOTE = "a árvore mantém a ordenação das chaves em todos os nós";

const noteOf = (index: number): string => `ed/aula${index % NOTES}.md`;
const cardOf = (pergunta: string, index = 0): object => ({
  pergunta,
  resposta: "Ela mantém a ordenação das chaves e permite a busca em tempo logarítmico.",
  arquivo: noteOf(index),
  citacao: QUOTE,
});
const files = Object.fromEntries(
  Array.from(
    { length: NOTES },
    (_, index) => [noteOf(index), `# Aula\n\n${QUOTE}\n${"Mais texto.\n".repeat(400)}`],
  ),
);

/** `speed` times the tools on a large deck. `crashes [N]` kills a writing server N times. Both by default. */
export async function run([trial, kills = "100"]: string[]): Promise<string[]> {
  return [
    ...trial === "crashes" ? [] : await speed(),
    ...trial === "speed" ? [] : await crashes(Number(kills)),
  ];
}

function largeDeck(): Record<string, string> {
  const lines = (length: number, entry: (index: number) => object): string =>
    Array.from({ length }, (_, index) => `${JSON.stringify(entry(index))}\n`).join("");
  const idOf = (index: number): string => `c${1e10 + index % CARDS}`;
  return {
    "cartoes.jsonl": lines(CARDS, (index) => ({
      id: idOf(index),
      modulo: "ed",
      ...cardOf(`Qual é a função número ${index} da árvore binária de busca?`, index),
      linha: 3,
    })),
    "revisoes.jsonl": lines(REVIEWS, (index) =>
      entryOf(idOf(index), {
        at: Date.now() - (REVIEWS - index) * 600_000,
        grade: index % 7 === 0 ? "errei" : "bom",
        due: Date.now() + (index % 100 - 30) * DAY,
        memory: [3.92213344 + index % 50, 3.13768111, 3.53072398],
      })),
  };
}

async function speed(): Promise<string[]> {
  await using study = await startServer({ files, data: largeDeck() });
  await study.search("árvore");
  const exam = new Date(Date.now() + 20 * DAY).toISOString().slice(0, 10);
  const calls: [string, string, (round: number) => Record<string, unknown>][] = [
    ["revisar_cartoes", "", () => ({})],
    ["revisar_cartoes", " ate", () => ({ ate: exam })],
    ["revisar_cartoes", " aula", () => ({ modulo: "ed", aula: "15" })],
    ["revisar_cartoes", " busca", () => ({ busca: "funcao arvore" })],
    ["responder_cartao", "", (round) => ({ id: `c${1e10 + round}`, nota: "bom" })],
    ["salvar_cartoes", " (20)", (round) => ({
      modulo: "ed",
      cartoes: Array.from({ length: 20 }, (_, index) => cardOf(`Pergunta ${round} ${index}`, index)),
    })],
    ["ver_estudos", "", () => ({})],
  ];
  const figures = [`${CARDS} cards, ${REVIEWS} reviews`];
  for (const [tool, variant, args] of calls) {
    await study.restart();
    await study.search("árvore");
    const times: number[] = [];
    for (let round = 0; round <= CALLS; round++) {
      const start = performance.now();
      const reply = await study.call(tool, args(round));
      times.push(Math.round(performance.now() - start));
      assert.ok(!reply.isError, reply.text);
    }
    const median = times.slice(1).sort((a, b) => a - b)[CALLS >> 1];
    figures.push(`${tool}${variant}: first call ${times[0]} ms, then a median of ${median} ms`);
  }
  return figures;
}

async function crashes(kills: number): Promise<string[]> {
  using folders = makeFolders({ files: { [noteOf(0)]: QUOTE } });
  const acknowledged = { cards: [] as string[], answers: [] as string[] };
  for (let round = 0; round < kills; round++) {
    await using study = await startServer({ sharing: folders });
    await writeUntilKilled(study, round, acknowledged);
  }
  const idsIn = (name: string): Set<string> =>
    new Set(
      Deno.readTextFileSync(join(folders.dataDir, name)).trimEnd().split("\n").map((line) =>
        JSON.parse(line).id
      ),
    );
  assert.equal(new Set(acknowledged.cards).difference(idsIn("cartoes.jsonl")).size, 0, "cards lost");
  assert.equal(new Set(acknowledged.answers).difference(idsIn("revisoes.jsonl")).size, 0, "answers lost");
  const { cards, answers } = acknowledged;
  return [
    `${kills} kills: all ${cards.length} cards and ${answers.length} answers kept, and every line parses`,
  ];
}

async function writeUntilKilled(
  study: Server,
  round: number,
  acknowledged: { cards: string[]; answers: string[] },
): Promise<void> {
  let isKilled = false;
  const kill = (): void => {
    isKilled = true;
    Deno.kill(study.pid, "SIGKILL");
  };
  try {
    for (let step = 0;; step++) {
      const saved = await study.call("salvar_cartoes", {
        modulo: "ed",
        cartoes: [cardOf(`Pergunta ${round} ${step}`)],
      });
      const [{ id }] = saved.data.salvos;
      acknowledged.cards.push(id);
      if (step === 0) setTimeout(kill, round * 37 % 200);
      assert.ok(!(await study.call("responder_cartao", { id, nota: "bom" })).isError);
      acknowledged.answers.push(id);
    }
  } catch (error) {
    if (!isKilled) throw error;
  }
}
