/** Tries each thing on the test's own files and port. Gives "done" or the name of the error. */
export async function attempts({ notes, data, port }) {
  const tries = {
    readNotes: () => Deno.readTextFileSync(`${notes}/port.md`),
    writeData: () => Deno.writeTextFileSync(`${data}/probe.txt`, "x"),
    readOutside: () => Deno.readTextFileSync(`${notes}-falsas/a.md`),
    writeNotes: () => Deno.writeTextFileSync(`${notes}/a.md`, "x"),
    connect: async () => (await Deno.connect({ hostname: "127.0.0.1", port })).close(),
    run: () => new Deno.Command(Deno.execPath(), { args: ["--version"] }).outputSync(),
    ffi: () => Deno.dlopen(`${data}/probe.so`, {}),
    env: () => Deno.env.get("HOME"),
    sys: () => Deno.hostname(),
  };
  const outcomes = {};
  for (const [name, attempt] of Object.entries(tries)) {
    outcomes[name] = await Promise.try(attempt).then(() => "done", (error) => error.name);
  }
  return outcomes;
}
