// Short runs of the stress trials. Each trial asserts as it goes.
import assert from "node:assert/strict";
import { join } from "node:path";
import { run as oddArguments } from "../../scripts/stress/arguments.ts";
import { run as crashes } from "../../scripts/stress/crashes.ts";
import { run as crowds } from "../../scripts/stress/crowds.ts";
import { course, seeded, Workload } from "../../scripts/stress/workload.ts";
import { productCommand } from "../support/command.ts";
import { IS_POSIX } from "../support/notes.ts";
import { filesOf, startServer } from "../support/server.ts";

Deno.test("killed at random moments, the server loses no acknowledged write and mends its index", async () => {
  await crashes(["6"]);
});

Deno.test("a crowd of servers loses no write, extracts each PDF once, and outlives the one indexing", async () => {
  await crowds(["3", "40"]);
});

Deno.test("odd arguments and mangled lines never cause an unexpected failure", async () => {
  await oddArguments(["800"]);
});

Deno.test(
  "many calls leave no more files open than a few do",
  { ignore: Deno.build.os !== "linux" },
  async () => {
    await using study = await startServer({ files: course(20) });
    const workload = new Workload(seeded(5));
    async function openAfter(calls: number) {
      for (
        let call = 0;
        call < calls;
        call++
      ) await (call % 4 === 0 ? workload.write(study) : workload.read(study));
      const folder = `/proc/${study.pid}/fd`;
      const targets = await Promise.all(
        Array.from(Deno.readDirSync(folder), ({ name }) => Deno.readLink(join(folder, name)).catch(() => "")),
      );
      return targets.filter((target) => target.startsWith(study.root));
    }
    await study.search("grafo");
    const few = await openAfter(20);
    assert.ok(few.length > 0);
    assert.deepEqual((await openAfter(300)).sort(), few.sort());
  },
);

Deno.test("when the index runs out of room, search goes on from memory", { ignore: !IS_POSIX }, async () => {
  const { command, args } = productCommand();
  // A limit on file size stands in for a full disk.
  const limited = {
    command: "sh",
    args: ["-c", 'trap "" XFSZ; ulimit -f 200; exec "$@"', "sh", command, ...args],
  };
  await using study = await startServer({ files: course(1500), command: limited });
  assert.deepEqual(filesOf(await study.search('"marca1499x"')), ["m1/nota1499.md"]);
  assert.deepEqual(filesOf(await study.search('"marca0x"')), ["m0/nota0.md"]);
  assert.match(study.log(), /lives in memory/);
});
