import { join } from "node:path";
import { IS_WINDOWS } from "../../src/folder/containment.ts";
import { PRODUCT_NAME } from "../../src/product.ts";
import { build, BUNDLES, DIST, runArguments } from "./bundles.ts";

/**
 * Installs the command under `root` and gives its path. The runtime is copied too, because the one that npx
 * fetched lives in a cache, and the command must outlast both that and the checkout.
 */
export async function install(root: string): Promise<string> {
  await build();
  const [lib, bin] = [join(root, "lib", PRODUCT_NAME), join(root, "bin")];
  for (const folder of [lib, bin]) await Deno.mkdir(folder, { recursive: true });
  const runtime = join(lib, IS_WINDOWS ? "deno.exe" : "deno");
  await replace(Deno.execPath(), runtime);
  for (const { file } of BUNDLES) await replace(join(DIST, file), join(lib, file));
  const command = join(bin, IS_WINDOWS ? `${PRODUCT_NAME}.cmd` : PRODUCT_NAME);
  await Deno.writeTextFile(command, wrapper([runtime, ...runArguments(lib)]), { mode: 0o755 });
  return command;
}

/** By rename, so that a server that is running keeps its old file. */
async function replace(from: string, to: string): Promise<void> {
  await Deno.copyFile(from, `${to}.new`);
  // Windows will move a running program, but not replace it.
  if (IS_WINDOWS) await Deno.rename(to, `${to}.old`).catch(() => {});
  await Deno.rename(`${to}.new`, to);
  await Deno.remove(`${to}.old`).catch(() => {});
}

function wrapper(words: string[]): string {
  if (IS_WINDOWS) {
    const line = words.map((word) => `"${word.replaceAll("%", "%%")}"`).join(" ");
    return `@echo off\r\nchcp 65001 >nul\r\nset DENO_NO_UPDATE_CHECK=1\r\n${line} %*\r\n`;
  }
  const line = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  return `#!/bin/sh\nexport DENO_NO_UPDATE_CHECK=1\nexec ${line} "$@"\n`;
}
