import type { Node } from "jsonc-parser";
import type { Lesson } from "../library/lessons.ts";
import { wrongShape } from "../messages/storage.ts";
import { UserError } from "../messages/user_error.ts";
import type { DataFolder } from "../storage/data_folder.ts";
import { JsonFile, type JsonFormat } from "./json_file.ts";
import { type JsonText, memberOf, membersOf, textOf } from "./json_text.ts";
import { entriesOf, keysOf } from "./lesson_marks.ts";

const FORMAT: JsonFormat = { name: "progresso.json", root: "object", shape: '{"modulo": ["aula", ...]}' };

/** A module as progress sees it. */
export interface Course {
  /** The name under which new marks are stored. */
  module: string;
  hasFolder: boolean;
  /** Every stored name of the same folder, that one included: all their marks count. */
  aliases: readonly string[];
  lessons: readonly Lesson[];
}

/** `progresso.json`. Its text is the student's own and raw: clean it before showing it. */
export class Progress {
  readonly #file: JsonFile;

  constructor(data: DataFolder) {
    this.#file = new JsonFile(data, FORMAT);
  }

  json(): JsonText {
    return this.#file.read();
  }

  /** Each module's marks as they are spelled. A key that holds no list is some other program's field. */
  all(): Map<string, string[]> {
    const marks = new Map<string, string[]>();
    for (const [module, list] of membersOf(this.json().root)) {
      if (list.type !== "array") continue;
      marks.set(module, [
        ...marks.get(module) ?? [],
        ...list.children!.flatMap((mark) => spellingOf(mark) ?? []),
      ]);
    }
    return marks;
  }

  modules(): string[] {
    return [...this.all().keys()];
  }

  /** Gives the keys of the lessons that were not marked before. */
  mark(course: Course, typed: string): Promise<string[]> {
    return this.#file.update((json) => {
      const keys = (spelling: string | undefined): string[] =>
        spelling ? keysOf(spelling, course.lessons) : [];
      const before = new Set(
        listsOf(json, course).flatMap((list) => list.children!.map(spellingOf)).flatMap(keys),
      );
      const done = new Set(before);
      const add = entriesOf(typed).filter((entry) => {
        const missing = keys(entry).filter((key) => !done.has(key));
        for (const key of missing) done.add(key);
        return missing.length > 0;
      });
      if (add.length > 0) addMarks(json, course.module, add);
      return [...done.difference(before)];
    });
  }

  /** Removes every spelling, and keeps the rest of a stored range. Gives the keys that were marked. */
  unmark(course: Course, typed: string): Promise<string[]> {
    const unwanted = new Set(keysOf(typed, course.lessons));
    return this.#file.update((json) => {
      const unmarked = new Set<string>();
      for (const list of listsOf(json, course)) {
        const remove = new Set<Node>();
        const rest = new Set<string>();
        for (const mark of list.children!) {
          const spelling = spellingOf(mark);
          const keys = spelling ? keysOf(spelling, course.lessons) : [];
          if (!keys.some((key) => unwanted.has(key))) continue;
          remove.add(mark);
          for (const key of keys) (unwanted.has(key) ? unmarked : rest).add(key);
        }
        json.editArray(list, { add: [...rest], remove });
      }
      return [...unmarked];
    });
  }
}

function spellingOf(mark: Node): string | undefined {
  return (textOf(mark) ?? textOf(memberOf(mark, "aula")))?.trim() || undefined;
}

function listsOf(json: JsonText, { aliases }: Course): Node[] {
  return membersOf(json.root)
    .filter(([name, list]) => list.type === "array" && aliases.includes(name))
    .map(([, list]) => list);
}

function addMarks(json: JsonText, module: string, add: readonly string[]): void {
  const list = memberOf(json.root, module);
  if (list?.type === "array") json.editArray(list, { add });
  else if (!list || list.type === "null") json.setMembers(json.root, new Map([[module, add]]));
  else throw new UserError(wrongShape(FORMAT.name, FORMAT.shape));
}
