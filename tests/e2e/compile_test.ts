import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { unzipSync } from "fflate";
import { BUNDLES, DIST } from "../../scripts/build/bundles.ts";
import { writeArchives } from "../../scripts/release/archives.ts";
import { compile } from "../../scripts/release/executable.ts";
import { executablePath, targetsNamed } from "../../scripts/release/targets.ts";
import { VARIABLES } from "../../src/sandbox/environment.ts";
import { productCommand } from "../support/command.ts";
import { makeFolders, writeFiles } from "../support/folders.ts";
import { filesOf, startServer } from "../support/server.ts";

const [HOST] = targetsNamed(Deno.build.target);

/** `deno compile` writes its settings and then its list of files as JSON, each after its length in eight bytes. */
function embeddedJson(executable: Buffer, opening: string, from?: number) {
  const at = from === undefined ? executable.lastIndexOf(opening) : executable.indexOf(opening, from);
  const length = Number(executable.readBigUInt64LE(at - 8));
  return { at, value: JSON.parse(executable.toString("utf8", at, at + length)) };
}

// Only on Linux is Deno itself known to serve as a stand-in. The workflows test real executables everywhere.
Deno.test("a compile embeds the bundles and the launcher's permissions, and nothing else", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  using folders = makeFolders();
  const output = await compile(HOST, folders.root, Deno.execPath());
  const executable = Buffer.from(Deno.readFileSync(output).buffer);
  const { at, value: settings } = embeddedJson(executable, '{"argv":');

  // The runtime's default list of hosts to import from is always there, until the launcher revokes it.
  const { allow_import: _, ...permissions } = settings.permissions;
  assert.deepEqual(
    Object.fromEntries(Object.entries(permissions).filter(([, value]) => value !== null)),
    { allow_read: [], allow_write: [], allow_env: [...VARIABLES], prompt: false },
  );
  assert.deepEqual(settings.unstable_config.features, ["worker-options"]);
  assert.ok(settings.v8_flags.includes("--heap-growing-percent=25"));
  assert.deepEqual([settings.entrypoint_key, settings.argv, settings.code_cache_key], ["main.js", [], null]);

  const entries: { File?: { n: string } }[] = embeddedJson(executable, '[{"', at).value;
  assert.deepEqual(entries.map((entry) => entry.File?.n).sort(), BUNDLES.map(({ file }) => file).sort());
  for (const { file } of BUNDLES) {
    assert.ok(
      executable.includes(Buffer.from(Deno.readFileSync(join(DIST, file))), at),
      `${file} was altered`,
    );
  }

  assert.match(basename(output), /^NOT-A-RELEASE/);
  assert.ok(!existsSync(executablePath(HOST, folders.root)));
  await assert.rejects(writeArchives(HOST, output, "", folders.root), /says "deno /);
});

Deno.test("the archive holds the program and licences, and the bundle starts without its executable bit", {
  ignore: Deno.build.os === "windows",
}, async () => {
  using folders = makeFolders({ files: { "m/a.md": "Ordenação topológica" } });
  const { command, args } = productCommand();
  const program = join(folders.root, "program");
  const script = `#!/bin/sh\nexec ${[command, ...args].map((word) => `'${word}'`).join(" ")} "$@"\n`;
  Deno.writeTextFileSync(program, script, { mode: 0o755 });
  const [zip, bundle] = (await writeArchives(HOST, program, "notices", folders.root))
    .map((path) => unzipSync(Deno.readFileSync(path)));
  assert.deepEqual(Object.keys(zip), ["study-mcp", "LICENSE", "THIRD-PARTY-NOTICES.txt"]);

  const unpacked = join(folders.root, "Claude Extensions");
  writeFiles(unpacked, bundle);
  const { server, user_config: form } = JSON.parse(Deno.readTextFileSync(join(unpacked, "manifest.json")));
  assert.deepEqual([form.notes_dir.type, form.notes_dir.required], ["directory", true]);
  // As a client fills it in when only the folder was picked.
  const start = JSON.parse(
    JSON.stringify(server.mcp_config).replace("${__dirname}", unpacked)
      .replace("${user_config.notes_dir}", folders.notesDir),
  );
  await using study = await startServer({ sharing: folders, command: start, env: start.env });
  assert.deepEqual(filesOf(await study.search("topológica")), ["m/a.md"]);
});

Deno.test("an unknown target is refused with the list of targets", () => {
  assert.equal(targetsNamed(undefined).length, 5);
  assert.deepEqual(targetsNamed("macos-arm64"), targetsNamed("aarch64-apple-darwin"));
  assert.throws(() => targetsNamed("macos"), /linux-x64, linux-arm64, macos-x64, macos-arm64, windows-x64/);
});
