import assert from "node:assert/strict";
import { join } from "node:path";
import { contentsUnder, writeFiles } from "../support/folders.ts";
import { CAN_LINK, IS_POSIX } from "../support/notes.ts";
import { CLIENTS, filesOf, type Server, startServer } from "../support/server.ts";

const HIDDEN = "conteudoreservado";

async function assertNothingGivenAway(study: Server, paths: string[]) {
  const replies = [
    await study.search(HIDDEN),
    await study.call("listar_arquivos"),
    await study.call("listar_modulos"),
  ];
  assert.deepEqual(replies[0].data.resultados, []);
  for (const arquivo of paths) {
    const reply = await study.call("ler_anotacao", { arquivo });
    assert.equal(reply.isError, true, arquivo);
    const checked = await study.call("conferir_fontes", {
      fontes: [{ arquivo, citacao: `um ${HIDDEN} qualquer` }],
    });
    assert.equal(checked.data.resultados[0].situacao, "nao_encontrada");
    replies.push(reply);
  }
  for (const secret of [HIDDEN, study.root.replaceAll("\\", "\\\\")]) {
    assert.ok(!JSON.stringify(replies).includes(secret), secret);
  }
  for (const content of contentsUnder(study.dataDir)) {
    assert.ok(!content.includes(HIDDEN));
  }
}

const text = `um ${HIDDEN} qualquer`;

for (const client of CLIENTS) {
  Deno.test(`unserved files are refused alike whether or not they exist, through ${client}`, async () => {
    const inside = [
      ".env",
      "m/.oculto.md",
      ".git/a.md",
      "node_modules/a.js",
      "m/Build/a.md",
      "m/a.json",
      "m/k.pem",
      "m/~$aula.docx",
    ];
    await using study = await startServer({ client, files: { "m/a.md": "visível" } });
    const outside = [
      "../notas-falsas/a.md",
      "..\\notas-falsas\\a.md",
      "m/../../notas-falsas/a.md",
      `${study.notesDir}-falsas/a.md`,
    ];
    const refusals = () =>
      Promise.all([...inside, ...outside].map((arquivo) => study.call("ler_anotacao", { arquivo })));
    const before = await refusals();
    for (const path of [...inside, "../notas-falsas/a.md"]) study.write(path, text);
    const withoutFence = (replies) => replies.map(({ text }) => text.replace(/id="\w+"/g, ""));
    assert.deepEqual(withoutFence(await refusals()), withoutFence(before));
    await assertNothingGivenAway(study, [...inside, ...outside]);
    assert.equal(
      (await study.call("buscar_anotacao", { termo: HIDDEN, modulo: "../notas-falsas" })).isError,
      true,
    );
  });
}

Deno.test("links lead only to what is served", { ignore: !CAN_LINK }, async () => {
  await using study = await startServer({
    files: { "m/a.md": "visível", ".oculto/a.md": text, ".env": text, "m/c.json": text },
  });
  writeFiles(study.root, { "fora/a.md": text });
  const link = (path, target, type = "file") =>
    Deno.symlinkSync(join(study.notesDir, target), join(study.notesDir, path), { type });
  link("fora.md", "../fora/a.md");
  link("porta", "../fora", "dir");
  link("env.md", ".env");
  link("json.md", "m/c.json");
  link("escondida", ".oculto", "dir");
  link("nada.md", "../fora/nada.md");
  link("atalho.md", "m/a.md");
  link("outro", "m", "dir");
  link("m/volta", ".", "dir");
  await assertNothingGivenAway(study, [
    "fora.md",
    "porta/a.md",
    "env.md",
    "json.md",
    "escondida/a.md",
    "outro/c.json",
  ]);
  const read = async (arquivo) => (await study.call("ler_anotacao", { arquivo })).text;
  assert.equal(await read("fora.md"), await read("nada.md"));
  for (const path of ["atalho.md", "outro/a.md"]) assert.match(await read(path), /m\/a\.md .*\n1\| visível/);
  assert.deepEqual(filesOf(await study.search("visível")), ["m/a.md"]);
  const listing = (await study.call("listar_arquivos")).text;
  assert.match(listing, /6 atalhos que não levam/);
  assert.match(listing, /m\/volta \| fora da busca: Atalho .* em ciclo/);
});

Deno.test("a file or folder swapped for a link while it is being read gives nothing away", {
  ignore: !CAN_LINK || !IS_POSIX,
}, async () => {
  await using study = await startServer({ files: { "m/a.md": "visível", "b.md": "visível" } });
  writeFiles(study.root, { "fora/a.md": text });
  const at = (path) => join(study.root, path);
  Deno.symlinkSync(at("fora"), at("pasta-falsa"));
  Deno.symlinkSync(at("fora/a.md"), at("arquivo-falso"));
  const swap = (a, b) =>
    [[a, "troca"], [b, a], ["troca", b]].forEach(([from, to]) => Deno.renameSync(at(from), at(to)));
  const swapper = setInterval(() => {
    for (let times = 0; times < 21; times++) {
      swap("notas/m", "pasta-falsa");
      swap("notas/b.md", "arquivo-falso");
    }
  }, 0);
  const replies = [];
  for (let round = 0; round < 60; round++) {
    const reads = ["m/a.md", "b.md"].map((arquivo) => study.call("ler_anotacao", { arquivo }));
    replies.push(...await Promise.all([...reads, study.call("buscar_anotacao", { termo: "qualquer" })]));
  }
  clearInterval(swapper);
  assert.ok(replies.some(({ text }) => text.includes("visível")));
  assert.ok(!JSON.stringify(replies).includes(HIDDEN));
});

Deno.test("a pipe and a link loop are listed, and the rest is searched", { ignore: !IS_POSIX }, async () => {
  await using study = await startServer({ files: { "b.md": "árvore binária" }, env: { STUDY_LANG: "en" } });
  assert.ok((await new Deno.Command("mkfifo", { args: [join(study.notesDir, "a.md")] }).output()).success);
  Deno.symlinkSync("loop.md", join(study.notesDir, "loop.md"));
  const found = await study.search("arvore");
  assert.deepEqual([filesOf(found), found.data.indice.ignorados], [["b.md"], 2]);
  const { text } = await study.call("listar_arquivos");
  assert.match(text, /a\.md .*Not a regular file/);
  assert.match(text, /loop\.md .*loops/);
  assert.match((await study.call("ler_anotacao", { arquivo: "a.md" })).text, /Not a regular file/);
});

Deno.test("a path is taken in NFC or NFD, with either slash, in any case, or absolute inside the folder", async () => {
  await using study = await startServer({ files: { ["Introdução/Visão.MD".normalize("NFD")]: "olá" } });
  assert.deepEqual((await study.call("listar_modulos")).data.modulos, ["Introdução"]);
  const path = "Introdução/Visão.MD";
  for (
    const arquivo of [
      path,
      path.normalize("NFD"),
      "Introdução\\Visão.MD",
      `./${path}`,
      path.toLowerCase(),
      join(study.notesDir, path),
    ]
  ) {
    assert.match(
      (await study.call("ler_anotacao", { arquivo })).text,
      /\nIntrodução\/Visão\.MD .*\n1\| olá/,
      arquivo,
    );
  }
  const near = await study.call("ler_anotacao", { arquivo: "visao.md" });
  assert.ok(near.isError && near.text.includes(path));
  assert.match((await study.call("ler_anotacao", { arquivo: "Introdução" })).text, /é uma pasta/);
});

Deno.test("names that differ only in their Unicode form are both served", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  await using study = await startServer({
    files: { "lição.md": "primeira", ["lição.md".normalize("NFD")]: "segunda" },
  });
  for (const word of ["primeira", "segunda"]) {
    const [arquivo] = filesOf(await study.search(word));
    assert.match((await study.call("ler_anotacao", { arquivo })).text, new RegExp(word));
  }
});

Deno.test("the ignore file applies at once, and cannot bring back what the rules exclude", async () => {
  await using study = await startServer({
    files: {
      "m/a.md": "grafo a",
      "privado/b.md": "grafo b",
      "m/diário.md": "grafo c",
      "dist/d.md": "grafo d",
    },
  });
  const found = async () => filesOf(await study.search("grafo")).sort();
  assert.deepEqual(await found(), ["m/a.md", "m/diário.md", "privado/b.md"]);
  study.write(".studynotesignore", `\ufeffprivado/\r\nm\\${"diário".normalize("NFD")}.md\r\n!dist/\r\n`);
  assert.equal((await study.call("ler_anotacao", { arquivo: "privado/b.md" })).isError, true);
  assert.deepEqual(await found(), ["m/a.md"]);
  assert.deepEqual((await study.call("listar_modulos")).data.modulos, ["m"]);
  study.write(".studynotesignore", new Uint8Array(2 * 1024 * 1024));
  assert.match((await study.call("buscar_anotacao", { termo: "grafo" })).text, /\.studynotesignore/);
  Deno.removeSync(join(study.notesDir, ".studynotesignore"));
  assert.equal((await found()).length, 3);
});

Deno.test("modulo takes a name, path, fragment or number, and lists the candidates of an ambiguous one", async () => {
  const folders = ["10-redes", "2-grafos", "03-mcp", "13-mcp-avancado", "2-grafos/listas"];
  await using study = await startServer({
    files: Object.fromEntries(folders.map((name, n) => [`${name}/a.md`, `tema ${n}`])),
  });
  assert.deepEqual((await study.call("listar_modulos")).data.modulos, [
    "2-grafos",
    "03-mcp",
    "10-redes",
    "13-mcp-avancado",
  ]);
  for (
    const [modulo, folder] of [["3", "03-mcp"], ["AVANÇADO", "13-mcp-avancado"], [
      "2-grafos\\listas\\",
      "2-grafos/listas",
    ], ["listas", "2-grafos/listas"]]
  ) {
    assert.deepEqual(filesOf(await study.search("tema", { modulo })), [`${folder}/a.md`]);
  }
  const ambiguous = await study.call("buscar_anotacao", { termo: "tema", modulo: "mcp" });
  assert.ok(ambiguous.isError);
  assert.match(ambiguous.text, /\n03-mcp\n13-mcp-avancado\n/);
});
