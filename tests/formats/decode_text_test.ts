import * as fc from "fast-check";
import assert from "node:assert/strict";
import { decodeText, encodingOf } from "../../src/formats/decode_text.ts";
import { latin1, utf16 } from "./reading.ts";

const NOTE = "A regressão é\num método.\n";
const utf8 = (text) => new TextEncoder().encode(text);
const utf32 = (text) => new Uint8Array(Uint32Array.from(text, (sign) => sign.codePointAt(0)).buffer);

Deno.test("a note reads the same however it was saved", () => {
  const ways = [
    ["utf-8", utf8(NOTE)],
    ["utf-8", utf8("\ufeff" + NOTE)],
    ["utf-8", utf8(NOTE.normalize("NFD"))],
    ["utf-8", utf8(NOTE.replaceAll("\n", "\r\n"))],
    ["utf-8", utf8(NOTE.replaceAll("\n", "\r"))],
    ["utf-8", utf8(NOTE + "\0".repeat(4000))],
    ["utf-16le", utf16("\ufeff" + NOTE)],
    ["utf-16be", utf16("\ufeff" + NOTE, "be")],
    ["utf-16le", utf16(NOTE)],
    ["utf-16be", utf16(NOTE, "be")],
    ["utf-32le", utf32("\ufeff" + NOTE)],
    ["windows-1252", latin1(NOTE)],
  ];
  for (const [encoding, bytes] of ways) {
    assert.deepEqual([encodingOf(bytes), decodeText(bytes)], [encoding, NOTE]);
  }
});

Deno.test("Windows-1252 keeps its punctuation, even where that looks like UTF-8", () => {
  assert.equal(decodeText(latin1("\x93É\x94 não \x96 \x80")), "“É” não – €");
});

Deno.test("a UTF-8 file survives what another program added to it", () => {
  const mixed = Uint8Array.from([...utf8("ação 😀\n"), ...latin1("lição\n")]);
  assert.deepEqual([encodingOf(mixed), decodeText(mixed)], ["utf-8", "ação 😀\nlição\n"]);
  const appended = Uint8Array.from([...utf8("# Notas\n"), ...utf16("uma lição bem comprida\r\n")]);
  assert.equal(decodeText(appended), "# Notas\numa lição bem comprida\n");
});

Deno.test("a declared charset counts only for bytes that are not UTF-8", () => {
  assert.equal(decodeText(Uint8Array.of(0xe4, 0xe0), "windows-1251"), "да");
  assert.equal(decodeText(utf8("ação"), "iso-8859-1"), "ação");
  assert.equal(decodeText(latin1("ação"), "utf-8"), "ação");
  assert.equal(decodeText(latin1("ação"), "no-such-charset"), "ação");
});

Deno.test("what is not text is refused, and a terminal's log is not", () => {
  const noise = Uint8Array.from({ length: 4096 }, (_, at) => (at * at * 31 + at * 7) >> 3);
  for (const bytes of [noise, new Uint8Array(100), latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01")]) {
    assert.throws(() => decodeText(bytes), { problem: { kind: "binary" } });
  }
  assert.equal(decodeText(utf8("\x1b[31mok\x1b[0m\f")), "\x1b[31mok\x1b[0m\f");
  assert.equal(decodeText(new Uint8Array()), "");
});

Deno.test("an endless run of accents is cut before it is normalised", () => {
  assert.ok(decodeText(utf8("x" + "\u0301\u0323".repeat(50_000) + " fim")).length < 40);
});

Deno.test("any text comes back from UTF-8 and from marked UTF-16", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (typed) => {
      const text = `a${typed}`;
      for (const bytes of [utf8(text), utf16("\ufeff" + text), utf16("\ufeff" + text, "be")]) {
        assert.equal(decodeText(bytes), text.normalize());
      }
    }),
    { seed: 1 },
  );
});
