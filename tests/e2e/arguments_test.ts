import assert from "node:assert/strict";
import { makePdf } from "../support/pdf.ts";
import { filesOf, startServer } from "../support/server.ts";

Deno.test("arguments are read as meant", async (test) => {
  await using study = await startServer({
    files: {
      "ed/aula1.md": "A pilha guarda o último elemento inserido no topo.\n",
      "ed/pilha.py": "pilha = []\n",
      "ed/slides.pdf": makePdf([["primeira"], ["segunda"]]),
    },
  });
  const progress = () => JSON.parse(Deno.readTextFileSync(`${study.dataDir}/progresso.json`));

  await test.step("a name in the singular, or with an accent", async () => {
    const { text } = await study.call("ler_anotacao", { arquivo: "ed/slides.pdf", página: 2 });
    assert.match(text, /segunda/);
    assert.doesNotMatch(text, /primeira|desconhecido/);
  });

  await test.step("a name in the other gender does not fall back on the default", async () => {
    await study.call("marcar_aula_concluida", { modulo: "ed", aula: "1" });
    assert.deepEqual(progress().ed, ["1"]);
    await study.call("marcar_aula_concluida", { modulo: "ed", aula: "1", concluido: false });
    assert.deepEqual(progress().ed ?? [], []);
  });

  await test.step("a choice with an accent, in the plural or in capitals", async () => {
    assert.deepEqual(filesOf(await study.search("pilha", { tipos: ["Códigos"] })), ["ed/pilha.py"]);
    assert.match(
      (await study.call("buscar_anotacao", { termo: "pilha", tipos: ["x"] })).text,
      /deve ser um de/,
    );
  });

  await test.step("an unknown name is pointed out, at any depth", async () => {
    assert.match((await study.search("pilha", { pasta: "ed" })).data.aviso, /desconhecido foi ignorado/);
    const fontes = [{ arquivo: "ed/aula1.md", citacao: "A pilha guarda o último elemento", slide: 3 }];
    assert.match((await study.call("conferir_fontes", { fontes })).data.aviso, /desconhecido em fontes\[0\]/);
  });
});
