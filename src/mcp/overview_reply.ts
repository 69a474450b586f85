import { joinMessages, type Message } from "../messages/message.ts";
import { labels, lessonsUnknown } from "../messages/study.ts";
import { type CleanText, joinClean } from "../safety/clean_text.ts";
import type { Overview } from "../study/overview.ts";
import { cardsSection, doubtsSection, progressSection, type Section } from "../study/overview_text.ts";
import { Wording } from "../study/wording.ts";
import type { Context } from "./tool.ts";

/** The overview as `ver_estudos` and the plan show it: lessons, cards, then as many doubts as still fit. */
export function overviewReply(
  overview: Overview,
  budget: number,
  { lang, screen, study, offers }: Context,
): { message?: Message; content: CleanText } {
  const words = new Wording(lang, screen);
  const sections: Section[] = [progressSection(overview.modules, budget / 2, words)];
  if (offers("revisar_cartoes")) {
    sections.push({
      ...cardsSection(study.cards.summary(overview.module), words),
      note: study.cards.warning(),
    });
  }
  const left = sections.reduce((rest, { content }) => rest - content.length, budget);
  const paged = offers("ver_estudos");
  sections.push(
    doubtsSection(overview.openDoubts, { heading: labels.openDoubts, budget: left, paged }, words),
  );
  if (overview.resolvedDoubts.length > 0) {
    sections.push({ content: words.field(labels.resolvedDoubts, overview.resolvedDoubts.length) });
  }
  const { notesProblem } = overview;
  const notes = [
    notesProblem && joinMessages([lessonsUnknown, notesProblem]),
    ...sections.map(({ note }) => note),
  ];
  return {
    message: notes.some(Boolean) ? joinMessages(notes) : undefined,
    content: joinClean(sections.map(({ content }) => content), "\n\n"),
  };
}
