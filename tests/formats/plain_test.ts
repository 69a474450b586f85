import assert from "node:assert/strict";
import { isPlain, parsePlain } from "../../src/formats/plain.ts";
import { linesOf, outlineOf } from "./reading.ts";

Deno.test("plain text is exactly the file's lines, and an empty file is an empty document", async () => {
  assert.deepEqual(await linesOf("markdown", "# **A**  \n\n\t<b>x</b>\n"), [
    "# **A**  ",
    "",
    "\t<b>x</b>",
    "",
  ]);
  assert.deepEqual(parsePlain("code", new Uint8Array()), { pages: [{ text: "" }], outline: [] });
  assert.deepEqual(["markdown", "code", "html", "pdf"].map(isPlain), [true, true, false, false]);
});

Deno.test("Markdown headings are found outside code, maths and comments", async () => {
  const note = [
    ["# C#", "#tag", "## **Dois** ##", ""],
    ["````md", "```", "# code", "````"],
    ["- item", "---", "", "Três", "---"],
    ["$$", "a", "=", "$$", "<!--", "# old", "-->"],
    ["```inline``` code", "### Fim {#id}"],
  ].flat().join("\n");
  assert.deepEqual(await outlineOf("markdown", note), [
    "1:1 1 C#",
    "1:3 2 Dois",
    "1:12 2 Três",
    "1:22 3 Fim",
  ]);
});

Deno.test("front matter gives a title, and never loses the note when broken", async () => {
  const cases = {
    "---\ntitle: Aula 3: grafos\n# comment\ntags: [a\n---\n# Um": ["1:2 1 Aula 3: grafos", "1:6 1 Um"],
    '+++\ntitle = "Aula"\n+++\n': ["1:2 1 Aula"],
    "---\ntitle: >\n  Aula\n---\n": ["1:2 1 Aula"],
    "---\ntitle: Aberto\n\n# Um\n": ["1:2 1 Aberto", "1:4 1 Um"],
    "---\ntitle: Aberto\n\n# Um\n\n---\n": ["1:2 1 Aberto", "1:4 1 Um"],
    "---\n# Um\ntexto\n\n---\n": ["1:2 1 Um"],
  };
  for (const [note, outline] of Object.entries(cases)) {
    assert.deepEqual(await outlineOf("markdown", note), outline);
    assert.equal((await linesOf("markdown", note)).join("\n"), note);
  }
});

Deno.test("reStructuredText, Org and AsciiDoc have outlines", async () => {
  const rst = "====\n Um\n====\n\nDois\n====\n\ntexto\n\n----\n\nTrês\n====";
  assert.deepEqual(await outlineOf("rst", rst), ["1:2 1 Um", "1:5 2 Dois", "1:12 2 Três"]);
  assert.deepEqual(await outlineOf("org", "#+TITLE: Um\n*bold*\n** Dois :a:b:"), ["1:1 1 Um", "1:3 2 Dois"]);
  assert.deepEqual(await outlineOf("asciidoc", "= Um\n----\n== no\n----\n== Dois"), [
    "1:1 1 Um",
    "1:5 2 Dois",
  ]);
});

Deno.test("code is outlined by its top-level definitions", async () => {
  const code = [
    ["export async function load(a) {", "  def inner(): pass", "class Nó:", "static int *busca(int x) {"],
    ["int soma(int a);", "struct no *raiz;", "media <- function(x) {", "const f = (a) => a;", "print(x)"],
  ].flat().join("\n");
  assert.deepEqual(
    await outlineOf("code", code),
    ["1:1 1 function load", "1:3 1 class Nó", "1:4 1 busca", "1:7 1 media", "1:8 1 f"],
  );
});
