import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { contentsUnder, filesUnder, makeFolders } from "../support/folders.ts";
import { manyNotes } from "../support/notes.ts";
import { makePdf } from "../support/pdf.ts";
import { filesOf, startServer } from "../support/server.ts";
import { CAN_DENY, unprivilegedCommand, withModes } from "../support/unprivileged.ts";

const options = { ignore: !CAN_DENY };
const start = (sharing) =>
  startServer({ sharing, command: unprivilegedCommand(), env: { STUDY_LANG: "en" } });

Deno.test("what cannot be opened is listed with the reason, and searched once it can", options, async () => {
  const files = {
    "a.md": "entropy",
    "closed.md": "entropy",
    "closed.pdf": makePdf([["entropy"]]),
    "closed/b.md": "entropy",
    "names-only/c.md": "entropy",
    "names-only/deeper/d.md": "entropy",
  };
  using folders = makeFolders({ files });
  const at = (path) => join(folders.notesDir, path);
  await using study = await start(folders);
  await study.search("entropy");
  using modes = withModes({
    [at("closed.md")]: 0,
    [at("closed.pdf")]: 0,
    [at("closed")]: 0,
    [at("names-only")]: 0o600,
  });

  const reply = await study.search("entropy");
  assert.deepEqual([filesOf(reply), reply.data.indice.ignorados], [["a.md"], 5]);
  const listing = (await study.call("listar_arquivos")).text;
  assert.deepEqual(
    Array.from(listing.matchAll(/^(\S+) \|.*No permission/gm), ([, path]) => path).sort(),
    ["closed.md", "closed.pdf", "closed/", "names-only/c.md", "names-only/deeper/"],
  );
  for (const arquivo of [...Object.keys(files).slice(1), "closed/absent.md"]) {
    const read = await study.call("ler_anotacao", { arquivo });
    assert.ok(read.isError);
    assert.match(read.text, /^No permission/, arquivo);
  }

  modes[Symbol.dispose]();
  const later = await study.search("entropy");
  assert.deepEqual([filesOf(later).sort(), later.data.indice.ignorados], [Object.keys(files), 0]);
  assert.equal(study.log(), "");
});

Deno.test(
  "a file that is closed in the second in which it was saved leaves the search",
  options,
  async () => {
    using folders = makeFolders({ files: { "a.md": "entropy" } });
    await using study = await start(folders);
    await study.search("entropy");
    // The runtime gives a file's change time in whole seconds, so the rest starts as a second does.
    await new Promise((resolve) => setTimeout(resolve, 1020 - Date.now() % 1000));
    study.write("b.md", "entropy");
    assert.deepEqual(filesOf(await study.search("entropy")).sort(), ["a.md", "b.md"]);
    using _modes = withModes({ [join(folders.notesDir, "b.md")]: 0 });
    const reply = await study.search("entropy");
    assert.deepEqual([filesOf(reply), reply.data.indice.ignorados], [["a.md"], 1]);
  },
);

Deno.test("changes show in a folder that was unreadable at the start", options, async () => {
  // Large enough for calls to rely on a watcher, where there is one.
  using folders = makeFolders({ files: { ...manyNotes(1500), "closed/deeper/a.md": "entropy" } });
  using modes = withModes({ [join(folders.notesDir, "closed")]: 0 });
  await using study = await start(folders);
  for (const term of ["estruturas", "entropy"]) await study.search(term);
  modes[Symbol.dispose]();
  assert.deepEqual(filesOf(await study.search("entropy")), ["closed/deeper/a.md"]);
  // A folder that has just changed is looked at again for a second, which would hide a missing watch.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  await study.search("entropy");
  study.write("closed/deeper/b.md", "enthalpy");
  assert.deepEqual(filesOf(await study.search('"enthalpy"')), ["closed/deeper/b.md"]);
});

Deno.test("an unreadable study folder or ignore file serves nothing, and says which", options, async () => {
  using folders = makeFolders({ files: { "a.md": "entropy", ".studynotesignore": "private/" } });
  await using study = await start(folders);
  await study.search("entropy");
  for (
    const [path, expected] of [["", /No permission.*NOTES_DIR/], [".studynotesignore", /studynotesignore/]]
  ) {
    using _modes = withModes({ [join(folders.notesDir, path)]: 0 });
    for (
      const [tool, args] of [["buscar_anotacao", { termo: "entropy" }], ["ler_anotacao", { arquivo: "a.md" }]]
    ) {
      const reply = await study.call(tool, args);
      assert.ok(reply.isError);
      assert.match(reply.text, expected);
    }
  }
  assert.deepEqual(filesOf(await study.search("entropy")), ["a.md"]);
});

Deno.test(
  "with a read-only DATA_DIR, search and reading work and every write fails clearly",
  options,
  async () => {
    const source = { arquivo: "m/a.md", citacao: "Entropy measures the surprise of a source" };
    using folders = makeFolders({ files: { "m/a.md": source.citacao } });
    const writes = (n) => ({
      registrar_duvida: { modulo: "m", texto: `Doubt number ${n}` },
      marcar_aula_concluida: { modulo: "m", aula: `${n}` },
      salvar_cartoes: {
        modulo: "m",
        cartoes: [{ pergunta: ["What is it?", "Who cares?"][n - 1], resposta: `Answer ${n}`, ...source }],
      },
      log_work: { text: `Entry number ${n}` },
    });
    await using study = await start(folders);
    for (const [tool, args] of Object.entries(writes(1))) assert.ok(!(await study.call(tool, args)).isError);
    await study.search("entropy");
    await study.client.close();

    const before = contentsUnder(folders.dataDir);
    using _modes = withModes(Object.fromEntries(
      filesUnder(folders.dataDir).flatMap((file) => [[file, 0o400], [dirname(file), 0o500]]),
    ));
    folders.write("m/b.pdf", makePdf([["entropy"]]));
    await study.restart();
    assert.deepEqual(filesOf(await study.search("entropy")).sort(), ["m/a.md", "m/b.pdf"]);
    assert.match((await study.call("ver_estudos")).text, /Doubt number 1/);
    assert.match((await study.call("search_diary")).text, /Entry number 1/);
    for (const [tool, args] of Object.entries(writes(2))) {
      const reply = await study.call(tool, args);
      assert.ok(reply.isError, tool);
      assert.match(reply.text, /^Could not write .* DATA_DIR folder is read-only/);
    }
    assert.deepEqual(contentsUnder(folders.dataDir), before);
  },
);

Deno.test("a study folder that can no longer be listed says so", options, async () => {
  using folders = makeFolders({ files: { "m/a.md": "entropy" } });
  await using study = await start(folders);
  // By the second search there is a watcher, which reports the change.
  for (let n = 0; n < 2; n++) await study.search("entropy");
  using _modes = withModes({ [folders.notesDir]: 0o100 });
  for (const tool of ["listar_modulos", "listar_arquivos"]) {
    assert.match((await study.call(tool)).text, /No permission.*NOTES_DIR/, tool);
  }
});

Deno.test("an unreadable file stays listed when calls overlap the first indexing", options, async () => {
  using folders = makeFolders({ files: { "a-closed.md": "entropy", ...manyNotes(600) } });
  using _modes = withModes({ [join(folders.notesDir, "a-closed.md")]: 0 });
  await using study = await start(folders);
  await Promise.all([0, 20, 40, 60, 80, 120].map(async (milliseconds) => {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await study.search("entropy");
  }));
  assert.equal((await study.search("entropy")).data.indice.ignorados, 1);
  assert.match((await study.call("listar_arquivos")).text, /a-closed\.md .*No permission/);
});
