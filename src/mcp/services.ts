import { childPath, partsBelow } from "../folder/containment.ts";
import { Pace } from "../folder/pace.ts";
import type { Extractor } from "../library/extraction.ts";
import { Library } from "../library/library.ts";
import { ownPathsOf, type Settings } from "../settings.ts";
import { DataFolder } from "../storage/data_folder.ts";
import { openStudy, type Study } from "../study/study.ts";

/** What the server and the terminal commands work with. */
export interface Services {
  settings: Settings;
  library: Library;
  study: Study;
}

/** Touches no file. */
export async function openServices(settings: Settings, extractor: Extractor): Promise<Services> {
  const { notes, data, diary, includePdf, parseSeconds } = settings;
  const dataFolders = [data, diary].filter((folder) => !folder.problem).map((folder) => folder.path)
    .filter((path) => partsBelow(notes.path, path));
  const indexes = data.problem ? undefined : childPath(data.path, "index");
  // Servers that see different files must not undo each other's work in one index.
  const view = await digest(
    JSON.stringify([notes.path, includePdf, dataFolders.filter((path) => !partsBelow(data.path, path))]),
  );
  const library = new Library({
    root: notes.path,
    rootSpellings: [notes.path, notes.given],
    isChosen: !notes.isDefault,
    problem: notes.problem,
    dataFolders,
    includePdf,
    indexFolder: indexes && childPath(indexes, view),
    markerFolder: indexes && childPath(indexes, "markers"),
    extractor,
    ownPaths: ownPathsOf(settings),
    parseSeconds,
  });
  // With no DATA_DIR to hold it, the diary's lock goes beside the diary.
  const lockFolder = data.problem ? undefined : childPath(data.path, "locks");
  const study = openStudy(
    new DataFolder(data.path, "DATA_DIR", { problem: data.problem }),
    new DataFolder(diary.path, "DIARY_DIR", { problem: diary.problem, lockFolder }),
  );
  return { settings, library, study };
}

/** Reads in the background what the first calls will need. Any problem is left for them to report. */
export async function warmUp({ settings: { toolGroups }, library, study }: Services): Promise<void> {
  if (toolGroups.includes("notes")) await library.warmUp();
  for (const group of ["cards", "diary"] as const) {
    if (toolGroups.includes(group)) await new Pace().run(study[group].readAhead()).catch(() => {});
  }
}

async function digest(text: string): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)), 0, 8).toHex();
}
