import assert from "node:assert/strict";
import { join } from "node:path";
import { runProgram } from "../build/project.ts";
import { makeFolders } from "../../tests/support/folders.ts";
import { filesOf, type Server, startServer } from "../../tests/support/server.ts";
import { course, seeded, Workload } from "./workload.ts";

const DOUBT = { modulo: "m0", texto: "x".repeat(1000) };

/** A really full and a really read-only DATA_DIR, on a small memory disk. Needs Linux and the right to mount. */
export async function run(): Promise<string[]> {
  using folders = makeFolders({ files: course(300) });
  const { dataDir } = folders;
  await Deno.mkdir(dataDir);
  await runProgram("mount", ["-t", "tmpfs", "-o", "size=8m", "study-mcp-trial", dataDir]);
  await using _mounted = {
    [Symbol.asyncDispose]: async () => void await runProgram("umount", ["--lazy", dataDir]),
  };
  const workload = new Workload(seeded(4));
  await using study = await startServer({ sharing: folders });
  for (let writes = 0; writes < 30; writes++) await workload.write(study);
  await study.search("grafo");

  const filler = join(dataDir, "filler");
  const fill = (): Promise<void> =>
    assert.rejects(Deno.writeFile(filler, new Uint8Array(8 * 1024 * 1024), { append: true }));
  await fill();
  const whenFull = await searchesButCannotWrite(study, "cheio", fill);
  await study.restart();
  await searchesButCannotWrite(study, "reiniciado", fill);
  await Deno.remove(filler);
  for (let writes = 0; writes < 30; writes++) await workload.write(study);
  workload.assertNothingLost(dataDir);

  await study.client.close();
  await runProgram("mount", ["-o", "remount,ro", dataDir]);
  await study.restart();
  const whenReadOnly = await searchesButCannotWrite(study, "travado");
  assert.equal((await study.call("ver_estudos")).isError, false);
  return [
    `Full disk: search works, nothing is lost, and a write says: ${whenFull}`,
    `Read-only: search works, and a write says: ${whenReadOnly}`,
  ];
}

async function searchesButCannotWrite(
  study: Server,
  word: string,
  refill?: () => Promise<void>,
): Promise<string> {
  study.write(`${word}.md`, `${word} `.repeat(10_000));
  assert.deepEqual(filesOf(await study.search(word)), [`${word}.md`]);
  assert.equal(filesOf(await study.search('"marca7x"')).length, 1);
  // Closing the index gives the room of its log back.
  await refill?.();
  const refusals = [
    await study.call("registrar_duvida", DOUBT),
    await study.call("log_work", { text: DOUBT.texto }),
  ];
  for (const { isError, text } of refusals) {
    assert.ok(isError && /_DIR/.test(text) && !text.includes(study.root), text);
  }
  return refusals[0].text;
}
