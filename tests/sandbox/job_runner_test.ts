import assert from "node:assert/strict";
import { jobKinds } from "../../src/sandbox/job_kinds.ts";
import { JobRunner } from "../../src/sandbox/job_runner.ts";

/** Answers every job after the pause that it asks for. */
const SLEEPER = `const { parentPort } = require("node:worker_threads");
parentPort.on("message", ({ input }) =>
  setTimeout(() => parentPort.postMessage({ output: { buffers: [] } }), input.pauseMs));`;

/** `started` lists the bundle of each thread. The kinds are the product's, but their threads hardly wait. */
function runnerWaiting(idleMs: number) {
  const started: string[] = [];
  const kinds = Object.fromEntries(
    Object.entries(jobKinds(30)).map(([kind, limits]) => [kind, { ...limits, idleMs }]),
  );
  const runner = new JobRunner(kinds, (bundle) => {
    started.push(bundle);
    return SLEEPER;
  });
  let id = 0;
  const run = async (kind: string, pauseMs = 0) => {
    const { status } = await runner.run(++id, { kind, input: { bytes: new ArrayBuffer(0), pauseMs } });
    assert.equal(status, "done");
  };
  return { runner, run, started };
}

Deno.test("a thread that was started ahead takes the job, and is started only once", async () => {
  const { runner, run, started } = runnerWaiting(50);
  runner.warmUp("analyse");
  runner.warmUp("analyse");
  assert.deepEqual(started, ["parser"]);
  await run("extract");
  assert.deepEqual(started, ["parser"]);
});

Deno.test("the threads that recognition needs wait however long one of its steps takes, and only for that", async () => {
  const bundles = { rasterise: "painter", recognise: "recogniser", analyseAgain: "parser" };
  for (const slowKind of [...Object.keys(bundles), "extractSheets"]) {
    for (const [kind, bundle] of Object.entries(bundles)) {
      const { run, started } = runnerWaiting(20);
      await run(kind);
      await run(slowKind, 100);
      await run(kind);
      const threads = started.filter((name) => name === bundle).length;
      assert.equal(threads, slowKind in bundles ? 1 : 2, `${kind} after ${slowKind}`);
    }
  }
});

Deno.test("recognition keeps one thread of each bundle waiting, and no spare", async () => {
  const { run, started } = runnerWaiting(20);
  const drawTwo = () => Promise.all([run("render"), run("render")]);
  await drawTwo();
  await run("recognise", 100);
  await drawTwo();
  assert.equal(started.filter((name) => name === "painter").length, 3);
});
