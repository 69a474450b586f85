import { type Lesson, lessonsOf } from "../library/lessons.ts";
import type { Library } from "../library/library.ts";
import { sortNaturally } from "../library/names.ts";
import type { Message } from "../messages/message.ts";
import { localDay } from "./dates.ts";
import type { Doubt } from "./doubts.ts";
import { keysOf } from "./lesson_marks.ts";
import { chooseGroup, groupModules, soleFolder } from "./module_groups.ts";
import type { Course } from "./progress.ts";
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
  /** The module that was asked for, as it was understood. Absent for all modules. */
  module?: string;
  /** Oldest first. */
  openDoubts: Doubt[];
  resolvedDoubts: Doubt[];
  /** Every folder and every module with a mark, in natural order. */
  modules: ModuleProgress[];
  /** Why the study folder could not be read. What is stored shows all the same. */
  notesProblem?: Message;
}

export async function overviewOf(study: Study, library: Notes, typedModule?: string): Promise<Overview> {
  const [allDoubts, marks] = [study.doubts.all(), study.progress.all()];
  const stored = typedModule === undefined
    ? marks.keys()
    : [...marks.keys(), ...allDoubts.map(({ module }) => module), ...study.cards.modules()];
  const { groups, problem } = await groupModules(stored, library);
  const chosen = typedModule === undefined ? undefined : await chooseGroup(typedModule, groups, library);
  const doubts = allDoubts.filter(({ module }) =>
    !chosen || chosen.names.includes(module) || module.startsWith(`${chosen.module}/`)
  );

  // One listing for all modules: without a watcher, each costs a walk of the folder.
  const paths = problem ? [] : await library.paths(chosen?.folder);
  const pathsByTop = Map.groupBy(paths, (path) => path.split("/", 1)[0]);
  const modules: ModuleProgress[] = [];
  for (const { module, folder, names } of chosen ? [chosen] : groups) {
    const spellings = names.flatMap((name) => marks.get(name) ?? []);
    if (!chosen && !folder && spellings.length === 0) continue;
    const own = pathsByTop.get(module.split("/", 1)[0])?.filter((path) => path.startsWith(`${module}/`));
    const lessons = folder && own ? lessonsOf(own, folder) : [];
    modules.push({ module, hasFolder: folder !== undefined, ...standing(lessons, spellings) });
  }
  return {
    today: localDay(study.now()),
    module: chosen?.module,
    openDoubts: doubts.filter(({ resolved }) => !resolved),
    resolvedDoubts: doubts.filter(({ resolved }) => resolved),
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
  // Unlike listing the modules, this leaves a folder that the student never chose unread.
  if (!await soleFolder(module, library)) return { module, hasFolder: false, aliases: [module], lessons: [] };
  const { groups } = await groupModules([module, ...storedNames], library);
  const { folder, names } = groups.find(({ names }) => names.includes(module))!;
  const lessons = folder ? lessonsOf(await library.paths(folder), folder) : [];
  return { module, hasFolder: folder !== undefined, aliases: names, lessons };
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
