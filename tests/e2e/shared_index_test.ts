import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { VERSION } from "../../src/product.ts";
import { makePdf } from "../support/pdf.ts";
import { filesOf, startServer } from "../support/server.ts";
import { filesUnder } from "../support/folders.ts";
import { SearchIndex } from "../../src/search/search_index.ts";
import { write } from "../search/notes_index.ts";

Deno.test("what another server wrongly stored or dropped is mended at the next call", async () => {
  await using study = await startServer({
    files: { "a.md": "entropia atual", "b.pdf": makePdf([["entropia"]]) },
  });
  assert.deepEqual(filesOf(await study.search("entropia")).sort(), ["a.md", "b.pdf"]);

  // As a slower server would, from an older view of the folder.
  const other = SearchIndex.open(filesUnder(study.dataDir).find((file) => file.endsWith("index.sqlite")));
  write(other, { "a.md": "texto antigo", "b.pdf": null, "gone.md": "entropia apagada" });
  other.close();

  assert.deepEqual(filesOf(await study.search("entropia")).sort(), ["a.md", "b.pdf"]);
});

Deno.test("another release's index is left alone while it may be in use, and removed later", async () => {
  await using study = await startServer({ files: { "a.md": "entropia" } });
  await study.search("entropia");
  const own = dirname(filesUnder(study.dataDir).find((file) => file.endsWith("index.sqlite")));
  const [recent, old] = ["0.0.2", "0.0.1"].map((version) => own.slice(0, -VERSION.length) + version);
  for (const folder of [recent, old]) {
    Deno.mkdirSync(folder);
    Deno.writeTextFileSync(`${folder}/index.sqlite`, "");
  }
  for (const folder of [own, old]) Deno.utimeSync(folder, new Date(2020, 0), new Date(2020, 0));
  await study.restart();
  assert.deepEqual(filesOf(await study.search("entropia")), ["a.md"]);
  assert.deepEqual([own, recent, old].map((folder) => existsSync(folder)), [true, true, false]);
});
