// Packs compiled executables for publication.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { writeArchives } from "./archives.ts";
import { thirdPartyNotices } from "./notices.ts";
import { ASSETS, executablePath, targetsNamed } from "./targets.ts";
import { runTask } from "./task.ts";

await runTask(async () => {
  const { values } = parseArgs({ args: Deno.args, options: { target: { type: "string" } } });
  const targets = targetsNamed(values.target);
  const missing = targets.find((target) => !existsSync(executablePath(target)));
  if (missing) throw new Error(`There is no executable yet. Run: deno task compile --target ${missing.name}`);
  const notices = await thirdPartyNotices();
  for (const target of targets) {
    console.log((await writeArchives(target, executablePath(target), notices, ASSETS)).join("\n"));
  }
});
