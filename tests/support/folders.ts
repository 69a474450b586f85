import { dirname, join } from "node:path";

export type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path);
    Deno.mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    Deno.writeFileSync(file, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }
}

/** A temporary home with a study folder and a data folder in it, removed on disposal. */
export function makeFolders({ files = {}, data = {} }: { files?: Files; data?: Files } = {}) {
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "study-mcp-test-" }));
  const [notesDir, dataDir] = [join(root, "notas"), join(root, "dados")];
  Deno.mkdirSync(notesDir);
  writeFiles(notesDir, files);
  writeFiles(dataDir, data);
  return {
    root,
    notesDir,
    dataDir,
    env: { NOTES_DIR: notesDir, DATA_DIR: dataDir, HOME: root, USERPROFILE: root },
    write: (path: string, content: string | Uint8Array) => writeFiles(notesDir, { [path]: content }),
    [Symbol.dispose]() {
      try {
        Deno.removeSync(root, { recursive: true });
      } catch {
        // Windows holds a process's files for a moment after it ends.
      }
    },
  };
}

/** Every file under a folder, as absolute paths. */
export function filesUnder(folder: string): string[] {
  return Array.from(Deno.readDirSync(folder)).flatMap((entry) =>
    entry.isDirectory ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)]
  );
}

/** The content of each file under a folder. Lock files are empty, and Windows refuses to read a held one. */
export function contentsUnder(folder: string): string[] {
  return filesUnder(folder).filter((file) => Deno.statSync(file).size > 0).map((file) =>
    Deno.readTextFileSync(file)
  );
}

/** Removes a folder in which another process may be making files at this very moment. */
export async function removeBusyFolder(folder: string) {
  for (let tries = 1;; tries++) {
    try {
      return Deno.removeSync(folder, { recursive: true });
    } catch (error) {
      if (tries === 50) throw error;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
}
