import type { Node } from "jsonc-parser";
import { noSuchDoubt, oddDoubt } from "../messages/study.ts";
import { UserError } from "../messages/user_error.ts";
import type { DataFolder } from "../storage/data_folder.ts";
import { JsonFile } from "./json_file.ts";
import { type JsonText, memberOf, textOf } from "./json_text.ts";

const YES = /^(?:true|sim|yes|1)$/i;

export interface Doubt {
  /** Its position in the file, from 1. */
  number: number;
  /** Empty where the entry names none. */
  module: string;
  text: string;
  /** ISO 8601, where the entry has a date that can be read. */
  createdAt?: string;
  resolved: boolean;
  answer?: string;
}

/** `duvidas.json`. Its text is the student's own and raw: clean it before showing it. */
export class Doubts {
  readonly #file: JsonFile;

  constructor(data: DataFolder, private readonly now: () => Date) {
    this.#file = new JsonFile(data, {
      name: "duvidas.json",
      root: "array",
      shape: "[{modulo, texto, criadaEm, resolvida}]",
    });
  }

  json(): JsonText {
    return this.#file.read();
  }

  all(): Doubt[] {
    const json = this.json();
    return json.root.children!.flatMap((entry, index) =>
      entry.type === "null" ? [] : [doubtOf(json, entry, index + 1)]
    );
  }

  modules(): string[] {
    return [...new Set(this.json().root.children!.map(moduleOf))].filter((module) => module !== "");
  }

  /** Gives the new doubt's number, once it is on the disk. */
  add(module: string, text: string): Promise<number> {
    return this.#file.update((json) => {
      const doubt = { modulo: module, texto: text, criadaEm: this.now().toISOString(), resolvida: false };
      json.editArray(json.root, { add: [doubt] });
      return json.root.children!.length + 1;
    });
  }

  /** Gives the doubt as it was before. A new answer replaces an earlier one, and none keeps it. */
  resolve(number: number, answer?: string): Promise<Doubt> {
    return this.#file.update((json) => {
      const entries = json.root.children!;
      const entry: Node | undefined = entries[number - 1];
      if (!entry) throw new UserError(noSuchDoubt(number, entries.length));
      const doubt = doubtOf(json, entry, number);
      const changes = new Map<string, unknown>();
      if (!doubt.resolved) changes.set("resolvida", true).set("resolvidaEm", this.now().toISOString());
      if (answer && answer !== doubt.answer) changes.set("resposta", answer);
      if (entry.type === "object") json.setMembers(entry, changes);
      else if (entry.type === "string") {
        json.replace(entry, { texto: doubt.text, ...Object.fromEntries(changes) });
      } else throw new UserError(oddDoubt(number));
      return doubt;
    });
  }
}

function moduleOf(entry: Node): string {
  return textOf(memberOf(entry, "modulo")) ?? "";
}

/** An entry that was written by hand may be a bare string. Any other odd one shows as it stands. */
function doubtOf(json: JsonText, entry: Node, number: number): Doubt {
  const created = new Date(memberOf(entry, "criadaEm")?.value ?? NaN);
  return {
    number,
    module: moduleOf(entry),
    text: textOf(memberOf(entry, "texto")) ?? textOf(entry) ?? json.sourceOf(entry),
    createdAt: Number.isNaN(created.getTime()) ? undefined : created.toISOString(),
    resolved: YES.test(String(memberOf(entry, "resolvida")?.value)),
    answer: textOf(memberOf(entry, "resposta")),
  };
}
