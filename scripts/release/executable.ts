import { dirname, join } from "node:path";
import { LAUNCHER_FLAGS } from "../../src/sandbox/grants.ts";
import { build, BUNDLES, DIST } from "../build/bundles.ts";
import { runProgram } from "../build/project.ts";
import { executablePath, type Target } from "./targets.ts";

const MAIN = "main.js";

/**
 * Compiles the bundles that the tests run, under `release`, and gives the file's path. With a stand-in for the
 * runtime that `deno compile` downloads, the file is only good for inspection, and is named and placed to say so.
 */
export async function compile(target: Target, release: string, standIn?: string): Promise<string> {
  await build();
  const output = standIn
    ? join(release, "inspection", `NOT-A-RELEASE-${target.name}${target.platform === "win32" ? ".exe" : ""}`)
    : executablePath(target, release);
  await Deno.mkdir(dirname(output), { recursive: true });
  await runProgram(Deno.execPath(), [
    "compile",
    // With the project's configuration, every package in the lock file would be embedded too.
    "--no-config",
    "--no-lock",
    "--no-check",
    ...LAUNCHER_FLAGS,
    // Compiled code is cached under a fixed name in the temporary folder, which on Linux every user can write to.
    ...target.platform === "linux" ? ["--no-code-cache"] : [],
    ...BUNDLES.filter(({ file }) => file !== MAIN).map(({ file }) => `--include=${file}`),
    `--target=${target.triple}`,
    "--output",
    output,
    MAIN,
  ], { cwd: DIST, env: standIn ? { DENORT_BIN: standIn } : {} });
  return output;
}
