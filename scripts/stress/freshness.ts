import assert from "node:assert/strict";
import { join } from "node:path";
import { manyNotes } from "../../tests/support/notes.ts";
import { filesOf, type Server, startServer } from "../../tests/support/server.ts";

/** `[ROUNDS]`: makes each kind of change and searches with no pause, in a folder large enough to be watched. */
export async function run([rounds = "200"]: string[]): Promise<string[]> {
  await using study = await startServer({ files: manyNotes(10_000) });
  await study.search("estruturas");
  await changeAndSearch(study, Number(rounds));
  return [`Each of 8 kinds of change showed in the next search, ${rounds} times of ${rounds}`];
}

/** One call, with no pause and no second try. */
export async function found(study: Server, word: string): Promise<string[]> {
  const reply = await study.call("buscar_anotacao", { termo: `"${word}"` });
  assert.equal(reply.isError, false, reply.text);
  return filesOf(reply);
}

export async function changeAndSearch(study: Server, rounds: number): Promise<void> {
  const at = (path: string): string => join(study.notesDir, path);
  for (let n = 0; n < rounds; n++) {
    const [old, fresh, moved] = [`m1/novo${n}.md`, `pasta${n}/sub/a.md`, `movida${n}/sub/a.md`];
    study.write(old, `alfa${n}x`);
    assert.deepEqual(await found(study, `alfa${n}x`), [old], "in an old folder");
    study.write(fresh, `beta${n}x`);
    assert.deepEqual(await found(study, `beta${n}x`), [fresh], "in a new folder");
    const { atime, mtime } = Deno.statSync(at(fresh));
    study.write(fresh, `gama${n}x`);
    if (n % 2 === 0 && atime && mtime) Deno.utimeSync(at(fresh), atime, mtime);
    assert.deepEqual(await found(study, `gama${n}x`), [fresh], "an edit that keeps the size");
    study.write("m1/.temp", `zeta${n}x`);
    Deno.renameSync(at("m1/.temp"), at(old));
    assert.deepEqual(await found(study, `zeta${n}x`), [old], "saved by rename");
    Deno.renameSync(at(`pasta${n}`), at(`movida${n}`));
    assert.deepEqual(await found(study, `gama${n}x`), [moved], "a renamed folder");
    study.write(moved, `iota${n}x`);
    assert.deepEqual(await found(study, `iota${n}x`), [moved], "an edit in a renamed folder");
    Deno.removeSync(at(old));
    assert.deepEqual(await found(study, `zeta${n}x`), [], "deleted");
    Deno.removeSync(at(`movida${n}`), { recursive: true });
    assert.deepEqual(await found(study, `iota${n}x`), [], "a deleted folder");
  }
}
