import { type Lesson, lessonsOf } from "../library/lessons.ts";
import type { Library } from "../library/library.ts";
import { matchNames, sortNaturally } from "../library/names.ts";
import type { Message } from "../messages/message.ts";
import { ambiguousModule, unknownModule } from "../messages/study.ts";
import { UserError } from "../messages/user_error.ts";
import type { CleanText } from "../safety/clean_text.ts";
import { localDay } from "./dates.ts";
import type { Doubt } from "./doubts.ts";
import { keysOf } from "./lesson_marks.ts";
import type { Course } from "./progress.ts";
import { folderOf, foldersOf } from "./recorded_module.ts";
import type { Study } from "./study.ts";

export type Notes = Pick<Library, "modules" | "findModule" | "paths">;

export interface ModuleProgress {
  /** The folder's name, or the stored one where there is no such folder. Raw. */
  module: string;
  hasFolder: boolean;
  /** In natural order. Both are empty where no lesson can be recognised. */
  done: Lesson[];
  notDone: Lesson[];
  /** Absent where no lesson can be recognised. */
  total?: number;
  /** Marks that are no lesson in the folder, each once however it was spelled. Raw. */
  otherMarks: string[];
}

/** What `ver_estudos`, the plan and the report show. Stored text in it is raw: clean it on the way out. */
export interface Overview {
  today: string;
  /** The names, stored or of a folder, that the module asked for goes by. Absent for all modules. */
  scope?: string[];
  /** Oldest first. */
  openDoubts: Doubt[];
  resolvedDoubts: number;
  /** Every folder and every module with a mark, in natural order. */
  modules: ModuleProgress[];
  /** Why the study folder could not be read. What is stored shows all the same. */
  notesProblem?: Message;
}

export async function overviewOf(study: Study, library: Notes, typedModule?: string): Promise<Overview> {
  const [allDoubts, marks] = [study.doubts.all(), study.progress.all()];
  const { folders, problem } = await foldersOf(library);
  const stored = new Set(marks.keys());
  if (typedModule !== undefined) {
    for (const name of [...allDoubts.map(({ module }) => module), ...study.cards.modules()]) stored.add(name);
  }
  const groups = await groupNames(stored, folders, library);
  const chosen = typedModule === undefined
    ? undefined
    : await chooseGroup(typedModule, groups, folders, library);
  const scope = chosen && [...new Set([chosen.module, ...chosen.names])];
  const doubts = allDoubts.filter(({ module }) => !scope || scope.includes(module));
  const openDoubts = doubts.filter(({ resolved }) => !resolved);

  const modules: ModuleProgress[] = [];
  for (const { module, folder, names } of chosen ? [chosen] : groups) {
    const spellings = names.flatMap((name) => marks.get(name) ?? []);
    if (!chosen && !folder && spellings.length === 0) continue;
    const lessons = folder ? lessonsOf(await library.paths(folder), folder) : [];
    modules.push({ module, hasFolder: folder !== undefined, ...standing(lessons, spellings) });
  }
  return {
    today: localDay(study.now()),
    scope,
    openDoubts,
    resolvedDoubts: doubts.length - openDoubts.length,
    modules,
    notesProblem: problem,
  };
}

/** The lessons and the other stored names of the module that is recorded under `module`. */
export async function courseOf(
  module: string,
  storedNames: readonly string[],
  library: Notes,
): Promise<Course> {
  const { folders } = await foldersOf(library);
  const groups = await groupNames(new Set([module, ...storedNames]), folders, library);
  const { folder, names } = groups.find(({ names }) => names.includes(module))!;
  return { module, aliases: names, lessons: folder ? lessonsOf(await library.paths(folder), folder) : [] };
}

/** Sorts a module's lessons by whether any of these marks spells them. */
export function standing(
  lessons: readonly Lesson[],
  spellings: readonly string[],
): Omit<ModuleProgress, "module" | "hasFolder"> {
  const marked = new Map<string, string>();
  for (const spelling of spellings) {
    const keys = keysOf(spelling, lessons);
    for (const key of keys) if (!marked.has(key)) marked.set(key, keys.length === 1 ? spelling : key);
  }
  const ids = new Set(lessons.map(({ id }) => id));
  return {
    done: lessons.filter(({ id }) => marked.has(id)),
    notDone: lessons.filter(({ id }) => !marked.has(id)),
    total: lessons.length || undefined,
    otherMarks: sortNaturally([...marked].filter(([key]) => !ids.has(key)), ([key]) => key).map(([, mark]) =>
      mark
    ),
  };
}

/** One module, with every stored name that means it. */
interface Group {
  module: string;
  folder?: CleanText;
  names: string[];
}

async function groupNames(
  stored: Set<string>,
  folders: readonly CleanText[],
  library: Notes,
): Promise<Group[]> {
  const groups = new Map<string, Group>(
    folders.map((folder) => [folder, { module: folder, folder, names: [] }]),
  );
  for (const name of stored) {
    const folder = await folderOf(name, folders, library);
    const module = folder ?? name;
    if (!groups.has(module)) groups.set(module, { module, folder, names: [] });
    groups.get(module)!.names.push(name);
  }
  return sortNaturally(groups.values(), ({ module }) => module);
}

async function chooseGroup(
  typed: string,
  groups: readonly Group[],
  folders: readonly CleanText[],
  library: Notes,
): Promise<Group> {
  const exact = groups.find(({ module, names }) => module === typed || names.includes(typed));
  if (exact) return exact;
  const known = groups.map(({ module }) => module).filter((module) => module !== "");
  const inner = /[\\/]/.test(typed) ? await folderOf(typed, folders, library) : undefined;
  const matches = inner ? [inner] : matchNames(typed, known);
  if (matches.length > 1) throw new UserError(ambiguousModule, matches);
  if (matches.length === 0 && known.length > 0) throw new UserError(unknownModule, known);
  const module = matches[0] ?? typed;
  return groups.find((group) => group.module === module) ?? { module, folder: inner, names: [] };
}
