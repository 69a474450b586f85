import assert from "node:assert/strict";
import { fuzzParsers } from "../../scripts/stress/parsers.ts";
import { fileTypeOf } from "../../src/formats/file_types.ts";
import { MAX_DEPTH, MAX_TEXT, MAX_UNZIPPED } from "../../src/formats/limits.ts";
import { deepXml, docx, encryptedOffice, odf, wordParagraph, zip, zipBomb } from "../support/office.ts";
import { assertRefused, linesOf, read, utf16 } from "./reading.ts";
import { samples } from "./samples.ts";

Deno.test("a file of no bytes is an empty document in every format", async () => {
  for (const name of Object.keys(samples())) {
    assert.deepEqual(await linesOf(fileTypeOf(name).format, ""), [""]);
  }
});

Deno.test("a zipped document is read by its content, whatever its extension", async () => {
  const { "a.odp": slides, "a.docx": text } = samples();
  assert.equal((await read("pptx", slides)).unit, "slide");
  assert.deepEqual(await read("odt", text), await read("docx", text));
});

Deno.test("XML is read in UTF-16 and under any prefix, and its own entities are not expanded", async () => {
  const xml =
    '\ufeff<!DOCTYPE d [<!ENTITY a "no">]><n:document><n:body><n:p><n:t>ação &a;</n:t></n:p></n:body></n:document>';
  assert.deepEqual(await linesOf("docx", zip({ "word\\document.xml": utf16(xml) })), ["ação &a;"]);
});

Deno.test("locked and broken files are refused with their cause", async () => {
  await assertRefused("pptx", encryptedOffice(), { kind: "password" });
  const whole = docx(wordParagraph("a"));
  const cutXml = zip({ "word/document.xml": `<w:document><w:body>${wordParagraph("a")}` });
  for (const file of ["plain words", whole.subarray(0, whole.length - 30), cutXml, zip({ "a.txt": "a" })]) {
    await assertRefused("docx", file, { kind: "damaged" });
  }
});

Deno.test("bombs are refused with the limit that they pass", async () => {
  for (const lies of [false, true]) {
    await assertRefused("docx", zipBomb(130, { lies }), { kind: "unzipped_too_large", limit: MAX_UNZIPPED });
  }
  await assertRefused("docx", docx(deepXml("w:sdt", 10_000)), { kind: "too_deep", limit: MAX_DEPTH });
  const spaces = odf("text", `<text:p>${'<text:s text:c="999999999"/>'.repeat(110_000)}</text:p>`);
  await assertRefused("odt", spaces, { kind: "unzipped_too_large", limit: MAX_TEXT });
});

Deno.test("nesting up to the limit is read", async () => {
  assert.deepEqual(
    await linesOf("odt", odf("text", `<text:p>${deepXml("text:span", MAX_DEPTH - 4)}</text:p>`)),
    ["deep"],
  );
});

Deno.test("damaged files give a well-formed document or a refusal", async () => {
  const { read, refused } = await fuzzParsers(1500, 1);
  assert.ok(read > 500 && refused > 50, `${read} read, ${refused} refused`);
});
