import { Parser } from "htmlparser2";
import { hash } from "node:crypto";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { filesUnder } from "./files_under.ts";

const PROSE_FILE = /\.(?:html?|md|rst|txt|pod|dict)(?:\.[gd]z)?$/;
const BLOCK = /^(?:p|div|h[1-6]|li|dt|dd|tr|pre|table|section|blockquote)$/;
const UNSEEN = /^(?:script|style|head|nav)$/;
/** Notes vary evenly between these sizes, in bytes. */
const [SMALLEST_NOTE, LARGEST_NOTE] = [1000, 9400];
const NOTES_PER_LESSON = 20;
const LESSONS_PER_MODULE = 25;

function paragraphsOfHtml(html: string): string[] {
  const paragraphs: string[] = [];
  let text = "";
  let unseen = 0;
  const endBlock = (name: string): void => {
    const words = name === "pre" ? text.trimEnd() : text.replace(/\s+/g, " ").trim();
    if (words) paragraphs.push(/^h\d$/.test(name) ? `## ${words}` : words);
    text = "";
  };
  new Parser({
    onopentagname: (name) => UNSEEN.test(name) ? unseen++ : BLOCK.test(name) && endBlock(""),
    onclosetag: (name) =>
      UNSEEN.test(name) ? unseen-- : BLOCK.test(name) ? endBlock(name) : text += name === "td" ? " " : "",
    ontext: (data) => unseen === 0 && (text += data),
  }).end(html);
  return paragraphs;
}

/** Text with no blank lines, such as a dictionary, is cut every twenty lines. */
function paragraphsOfText(text: string): string[] {
  return text.split(/\n\s*\n/).flatMap((block) =>
    block.length > LARGEST_NOTE ? block.match(/(?:.+\n){1,20}/g) ?? [] : block
  );
}

/** Each paragraph once: menus and licence notices recur on every page, and would shrink the vocabulary. */
function* distinctParagraphs(sources: readonly string[]): Generator<{ source: string; text: string }> {
  const seen = new Set<string>();
  for (const path of sources.flatMap(filesUnder).filter((path) => PROSE_FILE.test(path))) {
    const bytes = Deno.readFileSync(path);
    const content = new TextDecoder().decode(path.endsWith("z") ? gunzipSync(bytes) : bytes);
    for (
      const text of /\.html?\b/.test(basename(path)) ? paragraphsOfHtml(content) : paragraphsOfText(content)
    ) {
      const digest = hash("md5", text, "base64");
      if (seen.has(digest) || text.length > LARGEST_NOTE || text.includes("\0")) continue;
      seen.add(digest);
      yield { source: basename(path).split(".")[0], text };
    }
  }
}

/** `OUT COUNT SOURCE...`: cuts the manuals under each SOURCE into COUNT Markdown notes, in modules and lessons. */
export function run([out, count, ...sources]: string[]): Promise<string[]> {
  if (sources.length === 0 || !(Number(count) > 0)) {
    throw new Error("Usage: deno task bench split_notes OUT COUNT SOURCE...");
  }
  const encoder = new TextEncoder();
  let [notes, total, size] = [0, 0, 0];
  let note: string[] = [];
  for (const { source, text } of distinctParagraphs(sources)) {
    note.push(text);
    size += encoder.encode(text).length + 2;
    if (size < SMALLEST_NOTE + notes * 7919 % (LARGEST_NOTE - SMALLEST_NOTE)) continue;
    const lesson = Math.floor(notes / NOTES_PER_LESSON);
    const folder = join(
      out,
      `module-${Math.floor(lesson / LESSONS_PER_MODULE) + 1}`,
      `lesson-${lesson % LESSONS_PER_MODULE + 1}`,
    );
    Deno.mkdirSync(folder, { recursive: true });
    const name = `${source.replace(/\W+/g, "-").slice(0, 40)}-${notes % NOTES_PER_LESSON + 1}.md`;
    Deno.writeTextFileSync(join(folder, name), note.join("\n\n") + "\n");
    [total, size, note] = [total + size, 0, []];
    if (++notes === Number(count)) return Promise.resolve([`${notes} notes, ${(total / 1e6).toFixed(1)} MB`]);
  }
  throw new Error(`The sources filled only ${notes} of ${count} notes. Add more sources.`);
}
