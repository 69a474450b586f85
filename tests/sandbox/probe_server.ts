// Stands in for the server's bundle under the real launcher, and reports what the runtime lets it do.
import { runConfined } from "../../src/sandbox/confined.ts";
import { attempts } from "./probe.ts";

runConfined(async ({ settings }, extractor) => {
  const port = Number(Deno.readTextFileSync(`${settings.notes.path}/port.md`));
  const places = { notes: settings.notes.path, data: settings.data.path, port };
  const bytes = new TextEncoder().encode(JSON.stringify(places));
  const parser = await extractor({ path: "", format: "pdf", bytes }, new AbortController().signal);
  console.log(JSON.stringify({ server: await attempts(places), parser }));
  return 0;
});
