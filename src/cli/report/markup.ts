import type { Lang, Message } from "../../messages/message.ts";
import type { CleanText } from "../../safety/clean_text.ts";

/** A plain string is no part, so the compiler keeps uncleaned text out of the page. `false` adds nothing. */
export type Part = Markup | Message | CleanText | number | false | undefined | readonly Part[];

/** A piece of the page, in any language. Everything that is put into it is escaped. */
export class Markup {
  constructor(private readonly fixed: readonly string[], private readonly parts: readonly Part[] = []) {}

  render(lang: Lang): string {
    return this.fixed.map((text, index) => text + render(this.parts[index], lang)).join("");
  }
}

export function markup(fixed: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(fixed.map((text) => text.replace(/\n +/g, "\n")), parts);
}

function render(part: Part, lang: Lang): string {
  if (part === undefined || part === false) return "";
  if (part instanceof Markup) return part.render(lang);
  if (typeof part === "number") return `${part}`;
  if (typeof part === "string") return escape(part);
  return "pt" in part ? escape(part[lang]) : part.map((each) => render(each, lang)).join("");
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
