import assert from "node:assert/strict";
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
