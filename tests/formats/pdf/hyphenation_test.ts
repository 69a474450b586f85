import assert from "node:assert/strict";
import { parsePdf } from "../../../src/formats/pdf/pdf.ts";
import { makePdf, textAt } from "../../support/pdf.ts";
import { textOf } from "./helpers.ts";

const pagesOf = async (...pages: string[][]) =>
  (await parsePdf(makePdf(pages))).pages.map((page) => page.text);

Deno.test("a hyphenated word is joined on its first line", async () => {
  assert.deepEqual(await pagesOf(["o apren-", "dizado, de máquina"]), ["o aprendizado,\nde máquina"]);
  assert.deepEqual(await pagesOf(["inter-", "naciona-", "lização", "fim"]), ["internacionalização\nfim"]);
  assert.deepEqual(await pagesOf(["uma análi-", "se da clas-", "se"]), ["uma análise\nda classe"]);
});

Deno.test("a word is joined across a page break, past the page number and the header", async () => {
  assert.deepEqual(await pagesOf(["o apren-", "7"], ["Capítulo 2", "dizado segue"]), [
    "o aprendizado\n7",
    "Capítulo 2\nsegue",
  ]);
});

Deno.test("a hyphen that belongs to the word is kept", async () => {
  const words = [
    "não-linear",
    "non-normal",
    "utilizá-lo",
    "trata-se",
    "COVID-19",
    "Runge-Kutta",
    "e-mail",
    "rule-based",
  ];
  for (const word of words) assert.deepEqual(await pagesOf(word.replace("-", "-\n").split("\n")), [word]);
  assert.deepEqual(await pagesOf(["couve-", "-flor"]), ["couve-flor"]);
});

Deno.test("the document's own spelling decides", async () => {
  assert.deepEqual(await pagesOf(["couve-", "flor ou couve-flor"]), ["couve-flor\nou couve-flor"]);
  assert.deepEqual(await pagesOf(["Java-", "Script ou JavaScript"]), ["JavaScript\nou JavaScript"]);
});

Deno.test("a dash, a waiting hyphen and code are left alone", async () => {
  for (const lines of [["um item -", "outro"], ["no pré-", "e pós-teste"]]) {
    assert.deepEqual(await pagesOf(lines), [lines.join("\n")]);
  }
  assert.equal(
    await textOf(textAt(72, 700, "y = a-", 10, "Mono") + textAt(72, 688, "b", 10, "Mono")),
    "y = a-\nb",
  );
});

Deno.test("an address or a key keeps every hyphen", async () => {
  for (
    const [first, second] of [["https://exemplo.br/guia-", "do-aluno"], [
      "s" + "k-",
      "proj-" + "a1B2".repeat(8),
    ]]
  ) {
    assert.deepEqual(await pagesOf([first, second]), [first + second]);
  }
});
