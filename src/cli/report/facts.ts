import type { Message } from "../../messages/message.ts";
import { UserError } from "../../messages/user_error.ts";
import type { CardSummary } from "../../study/cards/summary.ts";
import type { Notes } from "../../study/course.ts";
import { localDay } from "../../study/dates.ts";
import type { SkippedFile } from "../../study/diary/day_shelf.ts";
import type { DiaryStats } from "../../study/diary/diary.ts";
import type { Doubt } from "../../study/doubts.ts";
import { type ModuleProgress, overviewOf } from "../../study/overview.ts";
import type { Study } from "../../study/study.ts";

/** What the page shows. Stored text in it is raw. A part is absent if its file could not be read. */
export interface Facts {
  today: string;
  diary?: DiaryStats;
  cards?: CardSummary;
  doubts?: Doubt[];
  modules?: ModuleProgress[];
  problems: Message[];
  skipped: SkippedFile[];
}

/** Reads each part by itself, so that one broken file costs only its own section. */
export async function gatherFacts(study: Study, library: Notes): Promise<Facts> {
  const failures: Message[] = [];
  async function attempt<T>(read: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push(error.text);
    }
  }
  const diary = await attempt(() => study.diary.stats());
  const cards = await attempt(() => study.cards.summary());
  const doubts = await attempt(() => study.doubts.all());
  const overview = await attempt(() =>
    overviewOf({ ...study, doubts: { all: () => doubts ?? [] } }, library)
  );
  const problems = [overview?.notesProblem, ...failures, study.cards.warning()].filter((each) => !!each);
  return {
    today: localDay(study.now()),
    diary,
    cards,
    doubts,
    modules: overview?.modules.filter((module) => !isCountedAbove(module, overview.modules)),
    // A DATA_DIR that cannot be used fails every part in the same words.
    problems: [...new Map(problems.map((problem) => [problem.en, problem])).values()],
    skipped: diary?.skipped ?? [],
  };
}

/** An inner folder whose lessons are all in its module's bar would count them twice. */
function isCountedAbove(inner: ModuleProgress, modules: readonly ModuleProgress[]): boolean {
  const placesOf = ({ done, notDone }: ModuleProgress): string[] =>
    [...done, ...notDone].flatMap(({ places }) => places);
  return inner.total !== undefined && inner.otherMarks.length === 0 &&
    modules.some((outer) =>
      inner.module.startsWith(`${outer.module}/`) &&
      new Set(placesOf(inner)).isSubsetOf(new Set(placesOf(outer)))
    );
}
