import assert from "node:assert/strict";
import { epub } from "../support/office.ts";
import { assertRefused, linesOf, outlineOf, read } from "./reading.ts";

Deno.test("chapters come in reading order, one line a block", async () => {
  const book = epub(
    [
      '<img src="capa.png"/>',
      "<p>Era\numa vez</p><h2>Dois</h2><table><tr><td><p>a</p></td><td><p>b</p></td></tr></table>",
      "<p>Fim</p>",
    ],
    {
      "book/toc.ncx": `<ncx><navMap><navPoint><navLabel><text>Epílogo</text></navLabel>
        <content src="text/part%201.xhtml#top"/></navPoint></navMap></ncx>`,
    },
  );
  const { unit, pages } = await read("epub", book);
  assert.equal(unit, "chapter");
  assert.deepEqual(pages, [{ text: "", hasFigures: true }, { text: "Era uma vez\nDois\na | b" }, {
    text: "Fim",
  }]);
  assert.deepEqual(await outlineOf("epub", book), ["2:2 2 Dois", "3:1 1 Epílogo"]);
});

Deno.test("an encrypted chapter locks a book, and an obfuscated font does not", async () => {
  const locking = (path) =>
    epub(["<p>texto</p>"], {
      "META-INF/encryption.xml": `<encryption><CipherReference URI="${path}"/></encryption>`,
    });
  await assertRefused("epub", locking("book/text/part%201.xhtml"), { kind: "password" });
  assert.deepEqual(await linesOf("epub", locking("book/font.otf")), ["texto"]);
});
