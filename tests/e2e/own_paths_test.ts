import assert from "node:assert/strict";
import { join } from "node:path";
import { makeFolders, writeFiles } from "../support/folders.ts";
import { startServer } from "../support/server.ts";

Deno.test("the study folder's path is hidden in a percent-encoded link too", async () => {
  using folders = makeFolders();
  const notes = join(folders.root, "Pós graduação");
  const picture = join(notes, "a.png").replaceAll("\\", "/");
  const links = [encodeURI(picture), encodeURI(picture.normalize("NFD")), picture.replaceAll(" ", "%20")];
  writeFiles(notes, { "a.md": links.map((link) => `![](file://${link})`).join("\n") });
  await using study = await startServer({ sharing: folders, env: { NOTES_DIR: notes } });
  const { text } = await study.call("ler_anotacao", { arquivo: "a.md" });
  assert.equal(text.match(/\[NOTES_DIR\]\/a\.png/g)?.length, links.length, text);
});
