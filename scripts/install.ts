import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { install } from "./build/installation.ts";

const { values } = parseArgs({ args: Deno.args, options: { root: { type: "string" } } });
const home = Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? ".";
// A task runs in the checkout, while a relative path is meant from where the command was typed.
const root = resolve(Deno.env.get("INIT_CWD") ?? ".", values.root ?? join(home, ".local"));
console.log(`Installed ${await install(root)}`);
