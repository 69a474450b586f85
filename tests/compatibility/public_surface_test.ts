import assert from "node:assert/strict";
import { breaks, publicSurface, SNAPSHOT_FILE } from "./public_surface.ts";

const snapshot = JSON.parse(Deno.readTextFileSync(SNAPSHOT_FILE));

Deno.test("no public name is gone and no schema is narrower than in the snapshot", async () => {
  assert.deepEqual(breaks(snapshot, await publicSurface()), []);
});

Deno.test("the comparison notices each kind of break, and lets additions pass", () => {
  const changed = structuredClone(snapshot);
  const search = changed.input.buscar_anotacao;
  search.properties.novo = { type: "string" };
  search.properties.termo.maxLength++;
  changed.commands.search.new = {};
  assert.deepEqual(breaks(snapshot, changed), []);
  search.required.push("novo");
  search.properties.limite.maximum--;
  search.properties.modulo.minLength = 2;
  search.properties.tipos.items.enum.pop();
  delete changed.input.stats;
  delete changed.commands.report.out;
  changed.output.buscar_anotacao.required.pop();
  changed.prompts.revisar.required.push("modulo");
  assert.deepEqual(breaks(snapshot, changed).sort(), [
    "commands.report.out",
    "input.buscar_anotacao.properties.limite.maximum",
    "input.buscar_anotacao.properties.modulo.minLength",
    "input.buscar_anotacao.properties.tipos.items.enum",
    "input.buscar_anotacao.required",
    "input.stats",
    "output.buscar_anotacao.required",
    "prompts.revisar.required",
  ]);
});
