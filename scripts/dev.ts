// Rebuilds on every change to the source, and runs the demo on the result.
import { inProject } from "./build/project.ts";

const SETTLE_MS = 200;

let running: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

function runDemo(): void {
  const demo = new Deno.Command(Deno.execPath(), { args: ["task", "-q", "demo"], cwd: inProject("") });
  running = running.then(() => demo.spawn().status).then(() => console.log("Watching src/ for changes."));
}

runDemo();
for await (const { kind } of Deno.watchFs(inProject("src"))) {
  if (kind === "access") continue;
  clearTimeout(timer);
  timer = setTimeout(runDemo, SETTLE_MS);
}
