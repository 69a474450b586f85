// Runs the product from the checkout, in the folder where the command was typed.
import { build, runArguments } from "./build/bundles.ts";

await build();
const product = new Deno.Command(Deno.execPath(), {
  args: [...runArguments(), ...Deno.args],
  cwd: Deno.env.get("INIT_CWD"),
  env: { DENO_NO_UPDATE_CHECK: "1" },
}).spawn();
if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => product.kill());
Deno.exit((await product.status).code);
