import { parseArgs } from "node:util";
import { compile } from "./release/executable.ts";
import { RELEASE, targetsNamed } from "./release/targets.ts";
import { runTask } from "./release/task.ts";

await runTask(async () => {
  const { values } = parseArgs({ args: Deno.args, options: { target: { type: "string" } } });
  const standIn = Deno.env.get("DENORT_BIN");
  // A stand-in is a program for this machine alone.
  for (const target of targetsNamed(values.target ?? (standIn ? Deno.build.target : undefined))) {
    console.log(await compile(target, RELEASE, standIn));
  }
  if (standIn) {
    console.error("DENORT_BIN is set, so this output is for inspection only and cannot be packaged.");
  }
});
