import assert from "node:assert/strict";
import { startServer } from "../support/server.ts";
import { makePdf } from "../support/pdf.ts";

const SECRET = "sk-" + "a1B2c3D4".repeat(5);
const NOTE =
  `# Árvores\n\nUma árvore **cheia** de altura h\ntem 2^h folhas e 10 níveis.\n\na chave da turma é ${SECRET}\n`;

Deno.test("conferir_fontes answers each source by itself", async () => {
  await using study = await startServer({
    files: { "ed/a.md": NOTE, "ed/b.pdf": makePdf([["Capa"], ["A fila atende por ordem de chegada."]]) },
  });
  const { data, isError, text } = await study.call("conferir_fontes", {
    fontes: [
      { arquivo: "ed/a.md", citacao: "uma arvore cheia de altura h tem 2^h folhas", linha: 3 },
      { arquivo: "ed\\a.md", citacao: "tem 2^h folhas e 10 níveis", linha: 1 },
      { arquivo: "ed/b.pdf", citacao: "A fila atende por ordem de chegada", pagina: 1 },
      { arquivo: "ed/a.md", citacao: "tem 2h folhas e 10 níveis" },
      { arquivo: "ed/a.md", citacao: "tem 2^h folhas e 11 níveis" },
      { arquivo: "ed/a.md", citacao: "folhas" },
      { arquivo: "outro/a.md", citacao: "tem 2^h folhas e 10 níveis" },
      { arquivo: "ed/a.md", citacao: `a chave da turma é ${SECRET}` },
    ],
  });
  assert.ok(!isError, text);
  assert.deepEqual(data.resultados.slice(0, 3), [
    { situacao: "confere", arquivo: "ed/a.md", linha: 3 },
    { situacao: "outro_lugar", arquivo: "ed/a.md", linha: 4 },
    { situacao: "outro_lugar", arquivo: "ed/b.pdf", linha: 1, pagina: 2 },
  ]);
  const refused = data.resultados.slice(3);
  assert.deepEqual(
    refused.map(({ situacao }: { situacao: string }) => situacao),
    Array(5).fill("nao_encontrada"),
  );
  assert.match(refused[2].motivo, /curta demais/);
  assert.match(refused[3].motivo, /ed\/a\.md/);
  assert.deepEqual(refused[4], refused[0]);
  assert.ok(!text.includes(SECRET));
});

Deno.test("a file that is not served answers the same whether or not it exists", async () => {
  const citacao = "o gabarito da prova é C";
  await using study = await startServer({
    files: {
      ".studynotesignore": "privado/",
      "privado/a.md": citacao,
      "ed/a.json": citacao,
      "ed/.a.md": citacao,
    },
  });
  for (const path of ["privado/a.md", "ed/a.json", "ed/.a.md"]) {
    const fontes = [path, path.replace("a.", "b.")].map((arquivo) => ({ arquivo, citacao }));
    const [present, absent] = (await study.call("conferir_fontes", { fontes })).data.resultados;
    assert.equal(present.situacao, "nao_encontrada");
    assert.deepEqual({ ...present, arquivo: "" }, { ...absent, arquivo: "" });
  }
});
