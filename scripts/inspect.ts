// Opens MCP Inspector on the sample folder, with temporary data. Arguments go to Inspector, such as `--cli`.
import { join } from "node:path";
import { PRODUCT_NAME } from "../src/product.ts";
import { build, runArguments } from "./build/bundles.ts";
import { inProject } from "./build/project.ts";

/** Pinned, because on a Node older than 22.19 npm would silently pick a much older one. */
const INSPECTOR = "@modelcontextprotocol/inspector@2.12.0";

await build();
const folder = await Deno.makeTempDir({ prefix: "study-mcp-inspect-" });
const config = join(folder, "mcp.json");
const env = { NOTES_DIR: inProject("sample"), DATA_DIR: join(folder, "data") };
const server = { command: Deno.execPath(), args: runArguments(), env };
await Deno.writeTextFile(config, JSON.stringify({ mcpServers: { [PRODUCT_NAME]: server } }));
// Ctrl+C reaches Inspector too; this process stays to remove the data.
Deno.addSignalListener("SIGINT", () => {});
const { code } = await new Deno.Command(Deno.build.os === "windows" ? "npx.cmd" : "npx", {
  args: ["-y", INSPECTOR, ...Deno.args, "--config", config, "--server", PRODUCT_NAME],
}).spawn().status;
await Deno.remove(folder, { recursive: true });
Deno.exit(code);
