import assert from "node:assert/strict";
import * as fc from "fast-check";
import { foldName } from "../../src/library/names.ts";
import { foldText } from "../../src/study/fold_text.ts";

Deno.test("long texts are folded as names are", () => {
  assert.equal(foldText("Rotação İ ΛΌΓΟΣ"), "rotacao i λογος");
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => assert.equal(foldText(text), foldName(text))),
    { seed: 3, numRuns: 500 },
  );
});
