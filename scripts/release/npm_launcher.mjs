#!/usr/bin/env node
// The npm package's command. Node only starts Deno, which is what has the sandbox.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);

function fail(error) {
  console.error(
    `study-mcp: Deno did not start. Install the package again, with its optional dependencies.\n${error}`,
  );
  process.exit(1);
}

// The program itself, since the `deno` command passes no signal on, and on Windows needs a shell.
function runtime() {
  try {
    return require("deno/install_api.cjs").runInstall();
  } catch (error) {
    fail(error);
  }
}

const main = fileURLToPath(new URL("./main.js", import.meta.url));
const child = spawn(runtime(), [...require("./deno_arguments.json"), main, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  // Windows can only kill outright, and rejects some signal names.
  process.on(signal, () => child.kill(process.platform === "win32" ? undefined : signal));
}
child.on("error", fail).on("exit", (code, signal) => {
  if (!signal) process.exit(code);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
