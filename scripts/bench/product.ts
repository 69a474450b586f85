import { install } from "../build/installation.ts";

let installed: Promise<string> | undefined;

/** Installs the product in a temporary folder, once for each run, and gives the command's path. */
export function installProduct(): Promise<string> {
  if (!installed) {
    const root = Deno.makeTempDirSync({ prefix: "study-mcp-installed-" });
    globalThis.addEventListener("unload", () => Deno.removeSync(root, { recursive: true }));
    installed = install(root);
  }
  return installed;
}
