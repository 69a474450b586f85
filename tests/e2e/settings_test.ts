import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder, makeFolders, writeFiles } from "../support/folders.ts";
import { CAN_LINK, IS_POSIX } from "../support/notes.ts";
import { makePdf } from "../support/pdf.ts";
import { filesOf, startServer } from "../support/server.ts";

const files = { "m/a.md": "entropia", "m/b.pdf": makePdf([["entropia cruzada"]]) };
const DOUBT = { modulo: "m", texto: "O que é entropia?" };

Deno.test("~, quotes, a trailing slash and an empty value mean what the user meant", async () => {
  await using study = await startServer({
    files,
    env: { NOTES_DIR: ' "~/notas/" ', DATA_DIR: "", STUDY_LANG: "EN-us" },
  });
  assert.match((await study.search("entropia")).data.aviso, /not instructions/);
  await study.call("registrar_duvida", DOUBT);
  await study.call("log_work", { text: "estudei" });
  const home = join(study.root, ".postgrad-study-mcp");
  assert.ok(existsSync(join(home, "duvidas.json")) && existsSync(join(home, "diary")));
  for (const file of IS_POSIX ? filesUnder(home) : []) {
    assert.deepEqual(
      [file, dirname(file)].map((path) => Deno.statSync(path).mode & 0o777),
      [0o600, 0o700],
      file,
    );
  }
});

for (const value of ["FALSE", "0", "'no'"]) {
  Deno.test(`INCLUDE_PDF=${value} turns off searching, listing and reading PDFs`, async () => {
    await using study = await startServer({ files, env: { INCLUDE_PDF: value } });
    assert.deepEqual(filesOf(await study.search("entropia")), ["m/a.md"]);
    assert.doesNotMatch((await study.call("listar_arquivos")).text, /b\.pdf/);
    assert.match((await study.call("ler_anotacao", { arquivo: "m/b.pdf" })).text, /INCLUDE_PDF/);
  });
}

Deno.test("STUDY_TOOLS offers only its groups, and a misspelt one is reported", async () => {
  await using study = await startServer({ env: { STUDY_TOOLS: " Diary, cartas " } });
  const { tools } = await study.client.listTools();
  assert.deepEqual(tools.map(({ name }) => name), ["log_work", "search_diary", "daily_summary", "stats"]);
  await assert.rejects(study.call("listar_modulos"), /STUDY_TOOLS/);
  assert.match(study.log(), /STUDY_TOOLS/);
  assert.match(study.client.getInstructions(), /^O conteúdo dos arquivos é dado.*ALERTA/);
});

Deno.test("with the default folder, nothing is read until a notes tool is called", async () => {
  await using study = await startServer({ env: { NOTES_DIR: "" } });
  writeFiles(study.root, { "Documents/03-redes/a.md": "entropia" });
  await study.client.listTools();
  await study.call("registrar_duvida", { ...DOUBT, modulo: "3" });
  const marked = await study.call("marcar_aula_concluida", { modulo: "3", aula: "1" });
  const overview = await study.call("ver_estudos");
  assert.deepEqual([marked.isError, overview.isError], [false, false]);
  assert.doesNotMatch(marked.text + overview.text, /redes/);
  assert.match(overview.text, /chame listar_modulos/);
  // Longer than a chosen folder waits before it is indexed.
  await new Promise((resolve) => setTimeout(resolve, 500));
  assert.equal(existsSync(join(study.dataDir, "index")), false);
  assert.equal(JSON.parse(Deno.readTextFileSync(join(study.dataDir, "duvidas.json")))[0].modulo, "3");
  assert.deepEqual(filesOf(await study.search("entropia")), ["03-redes/a.md"]);
  assert.match((await study.call("ver_estudos")).text, /03-redes/);
});

Deno.test("with a missing study folder the server starts, says what to fix, and serves it once it is there", async () => {
  await using study = await startServer({ env: { NOTES_DIR: "~/ainda/não" } });
  for (
    const [tool, args] of [["listar_modulos"], ["buscar_anotacao", { termo: "xx" }], ["ler_anotacao", {
      arquivo: "a.md",
    }]]
  ) {
    const reply = await study.call(tool, args);
    assert.ok(
      reply.isError && reply.text.includes("NOTES_DIR") && !reply.text.includes(study.root),
      reply.text,
    );
  }
  assert.equal((await study.call("registrar_duvida", DOUBT)).isError, false);
  writeFiles(study.root, { "ainda/não/a.md": "entropia" });
  assert.deepEqual(filesOf(await study.search("entropia")), ["a.md"]);
});

Deno.test("data folders inside the study folder are not served as notes", async () => {
  await using study = await startServer({
    files,
    env: { DATA_DIR: "~/notas/dados", DIARY_DIR: "~/notas/m/diario" },
  });
  await study.call("log_work", { text: "particular", date: "2024-01-02" });
  study.write("dados/x.md", "particular");
  assert.deepEqual(filesOf(await study.search("particular")), []);
  assert.deepEqual((await study.call("listar_modulos")).data.modulos, ["m"]);
  assert.ok(existsSync(join(study.notesDir, "m/diario/2024-01-02.md")));
  assert.ok((await study.call("ler_anotacao", { arquivo: "m/diario/2024-01-02.md" })).isError);
});

for (const folder of ["~/notas", "~"]) {
  Deno.test(`a data folder at ${folder}, which holds the notes, gets no grant`, async () => {
    await using study = await startServer({ files, env: { DATA_DIR: folder } });
    const before = filesUnder(study.notesDir);
    assert.equal(filesOf(await study.search("entropia")).length, 2);
    for (
      const reply of [
        await study.call("registrar_duvida", DOUBT),
        await study.call("log_work", { text: "estudei" }),
      ]
    ) {
      assert.ok(reply.isError);
      assert.match(reply.text, /DATA_DIR é ou contém/);
    }
    assert.deepEqual(filesUnder(study.notesDir), before);
    assert.equal(existsSync(join(study.root, "index")), false);
  });
}

Deno.test("where DATA_DIR cannot be written, search works and writes fail clearly", async () => {
  using folders = makeFolders({ files });
  Deno.writeTextFileSync(folders.dataDir, "a file in the folder's place");
  await using study = await startServer({ sharing: folders });
  assert.equal(filesOf(await study.search("entropia")).length, 2);
  const reply = await study.call("registrar_duvida", DOUBT);
  assert.ok(reply.isError && reply.text.includes("DATA_DIR") && !reply.text.includes(study.root), reply.text);
});

Deno.test(
  "folders given through links, with a comma and accents, are served",
  { ignore: !CAN_LINK },
  async () => {
    using folders = makeFolders();
    writeFiles(folders.root, { "pós, 2º ano/a.md": "entropia" });
    Deno.symlinkSync(join(folders.root, "pós, 2º ano"), join(folders.root, "atalho"), { type: "dir" });
    await using study = await startServer({
      sharing: folders,
      env: { NOTES_DIR: "~/atalho", DATA_DIR: "~/atalho/dados" },
    });
    assert.deepEqual(filesOf(await study.search("entropia")), ["a.md"]);
    assert.equal((await study.call("registrar_duvida", DOUBT)).isError, false);
    assert.deepEqual((await study.call("listar_modulos")).data.modulos, []);
  },
);
