// The files in format-1 are what users have on their disks. They never change; a new format gets a new folder.
import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { inProject } from "../../scripts/build/project.ts";
import { filesUnder } from "../support/folders.ts";
import { startServer } from "../support/server.ts";

const fixture = inProject("tests/compatibility/format-1");
const data = Object.fromEntries(
  filesUnder(fixture).map((file) => [relative(fixture, file), Deno.readTextFileSync(file)]),
);
const files = {
  "ed/aula1.md": "pilhas",
  "ed/aula02_filas.md": "filas",
  "ed/aula3.md": "A raiz fica no topo da árvore.",
};

Deno.test("format 1 opens whole, and stays whole through a write of each kind", async () => {
  await using study = await startServer({ files, data });
  const resource = async (uri) => JSON.parse((await study.client.readResource({ uri })).contents[0].text);
  const stored = (name) => Deno.readTextFileSync(join(study.dataDir, name));
  const [doubts, progress] = [JSON.parse(data["duvidas.json"]), JSON.parse(data["progresso.json"])];
  assert.deepEqual([await resource("pos://duvidas"), await resource("pos://progresso")], [doubts, progress]);
  const overview = (await study.call("ver_estudos")).text;
  for (const part of [/Por que a BFS usa fila/, /2 de 3/, /introdução/]) assert.match(overview, part);

  const { entries, days, longest_streak, top_tags } = (await study.call("stats")).data;
  assert.deepEqual([entries, days, longest_streak], [3, 2, 2]);
  assert.deepEqual(top_tags, [{ tag: "grafos", count: 2 }, { tag: "revisão", count: 1 }]);
  assert.match(
    (await study.call("daily_summary", { date: "2025-03-10" })).text,
    /Dijkstra[^]*## 10:00 #x faz parte/,
  );

  const cards = (await study.call("revisar_cartoes", { busca: "raiz" })).data.cartoes;
  assert.deepEqual(
    cards.map((card) => [card.id, card.arquivo, card.fonte_mudou, card.suspenso === true]).sort(),
    [
      ["c1f0a9b27c4e", "ed/aula3.md", false, false],
      ["c2f0a9b27c4e", "ed/aula3.md", false, true],
    ],
  );
  assert.ok(cards.some((card) => card.proxima_revisao === "2025-03-14T18:39:55.164Z"));

  const card = {
    pergunta: "E as folhas?",
    resposta: "Embaixo.",
    arquivo: "ed/aula3.md",
    citacao: "a raiz fica no topo",
  };
  for (
    const [tool, args] of Object.entries({
      registrar_duvida: { modulo: "ed", texto: "E a DFS?" },
      marcar_aula_concluida: { modulo: "ed", aula: "3" },
      log_work: { text: "Mais um pouco.", date: "2025-03-11" },
      salvar_cartoes: { modulo: "ed", cartoes: [card] },
      responder_cartao: { id: "c1f0a9b27c4e", nota: "bom" },
    })
  ) assert.equal((await study.call(tool, args)).isError, false, tool);
  assert.deepEqual(JSON.parse(stored("duvidas.json")).slice(0, 2), doubts);
  assert.deepEqual(JSON.parse(stored("progresso.json")), { ...progress, ed: [...progress.ed, "3"] });
  for (const name of ["cartoes.jsonl", "revisoes.jsonl", join("diary", "2025-03-11.md")]) {
    assert.ok(stored(name).startsWith(data[name]) && stored(name) !== data[name], name);
  }
});
