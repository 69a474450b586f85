import type { Message } from "../../messages/message.ts";
import * as says from "../../messages/report.ts";
import type { ModuleProgress } from "../../study/overview.ts";
import { type Markup, markup } from "./markup.ts";
import { chips, example, folded, own, section } from "./parts.ts";

const LESSONS_IN_SIGHT = 8;

function named(label: Message, names: readonly string[]): Markup | false {
  return names.length > 0 &&
    markup`<p class="soft">${label}</p>${folded(names, LESSONS_IN_SIGHT, (some) => chips(some.map(own)))}`;
}

function standing({ hasFolder, done, notDone, total, otherMarks }: ModuleProgress): Markup {
  if (total === undefined) {
    return markup`<p class="soft">${hasFolder ? says.noLessons : says.noFolder}</p>${
      named(says.marked, otherMarks)
    }`;
  }
  // One file may hold several lessons, whose numbers then tell them apart.
  const uses = Map.groupBy([...done, ...notDone], ({ name }) => name);
  const names = notDone.map(({ id, name }) => uses.get(name)!.length > 1 ? `${id}: ${name}` : name);
  return markup`<div class="bar"><i style="width:${Math.round(100 * done.length / total)}%"></i></div>
    ${named(says.notDone, names) || markup`<p class="soft">${says.allDone}</p>`}
    ${named(says.alsoMarked, otherMarks)}`;
}

function moduleOf(progress: ModuleProgress): Markup {
  const { module, done, total } = progress;
  return markup`<article class="module"><div class="spread"><h3>${own(module)}</h3>
    ${total !== undefined && markup`<b>${says.outOf(done.length, total)}</b>`}</div>
    ${standing(progress)}</article>\n`;
}

export function progressSection(modules: readonly ModuleProgress[] | undefined): Markup {
  const hasMarks = modules?.some(({ done, otherMarks }) => done.length + otherMarks.length > 0);
  return section(
    says.progress,
    modules &&
      markup`${modules.length > 0 ? modules.map(moduleOf) : markup`<p class="soft">${says.noModules}</p>`}
      ${!hasMarks && example(says.markExample)}`,
  );
}
