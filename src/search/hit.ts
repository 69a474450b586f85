import type { AlertKind } from "../safety/alert.ts";
import { type CleanText, joinClean } from "../safety/clean_text.ts";
import { countLineBreaks, type Span } from "./characters.ts";
import type { Corpus, FoldedPassage } from "./corpus.ts";
import { unfoldOffset } from "./fold.ts";
import type { Sighting } from "./sightings.ts";
import { sentenceEnd, SNIPPET_LENGTH, snippetAround, withNextLine } from "./snippet.ts";
import type { Candidate, Wording } from "./wording.ts";

export interface Hit {
  path: CleanText;
  line: number;
  page?: number;
  snippet: CleanText;
  section?: CleanText;
  alerts: AlertKind[];
}

/** The run of sightings within `width` characters whose distinct terms are worth most. */
function richestRun(
  sightings: readonly Sighting[],
  worth: readonly number[],
  width: number,
): { from: number; to: number; worth: number } {
  const counts = worth.map(() => 0);
  let best = { from: 0, to: 0, worth: 0 };
  let sum = 0;
  for (let from = 0, to = 0; from < sightings.length; from++) {
    for (
      ;
      to < sightings.length && (to === from || sightings[to].end - sightings[from].start <= width);
      to++
    ) {
      if (counts[sightings[to].term]++ === 0) sum += worth[sightings[to].term];
    }
    if (sum > best.worth + 1e-6) best = { from, to, worth: sum };
    if (--counts[sightings[from].term] === 0) sum -= worth[sightings[from].term];
  }
  return best;
}

/** The stretch of one line, or of one wrapped sentence, that holds most of what the query is worth. */
function bestStretch({ spotter, scores }: Wording, { folded }: FoldedPassage): Span | undefined {
  const lines: Sighting[][] = [];
  let lineEnd = -1;
  for (const sighting of spotter.anywhere(folded)) {
    if (sighting.start > lineEnd) lines.push([]);
    lines[lines.length - 1].push(sighting);
    if (sighting.end > lineEnd) lineEnd = sentenceEnd(folded, sighting.end, folded.length);
  }
  let best: Span & { worth: number } | undefined;
  for (const sightings of lines) {
    const { from, to, worth } = richestRun(sightings, scores.worth, SNIPPET_LENGTH * 0.85);
    if (to > from && worth > (best?.worth ?? 0) + 1e-6) {
      best = { start: sightings[from].start, end: sightings[to - 1].end, worth };
    }
  }
  return best;
}

function opening({ folded }: FoldedPassage): Span {
  const start = Math.max(0, folded.search(/[a-z0-9\xaa-\uffff]/));
  return { start, end: start };
}

function focusOf({ match, wording }: Candidate, passage: FoldedPassage): Span {
  // A word that stands inside another is a poorer answer than an inflection of it elsewhere.
  const isLastResort = !match?.isWhole && wording.isOneWord && !wording.isQuoted;
  return (isLastResort ? undefined : match) ?? bestStretch(wording, passage) ?? match ?? opening(passage);
}

export function hitFor(corpus: Corpus, candidate: Candidate): Hit {
  const { path, id: name, lengths } = corpus.catalog.fileOf(candidate.passage);
  // A match in the name alone cites the start of the file.
  const isName = candidate.passage === name;
  const id = isName && lengths.length > 1 ? name + 1 : candidate.passage;
  const passage = corpus.passage(id);
  const focus = isName ? opening(passage) : focusOf(candidate, passage);
  const spills = focus.end > passage.folded.length;
  const text = spills ? joinClean([passage.text, corpus.following(id)!.text], "") : passage.text;
  const span = { start: unfoldOffset(text, focus.start), end: unfoldOffset(text, focus.end) };
  const line = passage.line + countLineBreaks(text, span.start);
  const heading = passage.headings?.findLast((heading) => heading.line <= line);
  const isTitle = heading?.line === line && heading.level > 0;
  const hit: Hit = {
    path,
    line,
    snippet: snippetAround(text, isTitle ? withNextLine(text, span) : span),
    alerts: passage.alerts ?? [],
  };
  const section = heading?.title ?? passage.section;
  if (passage.paged) hit.page = passage.page;
  if (section) hit.section = section;
  return hit;
}
