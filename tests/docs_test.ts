import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { inProject } from "../scripts/build/project.ts";
import { REFERENCE_FILE, toolReference } from "../scripts/tool_reference.ts";
import { filesUnder } from "./support/folders.ts";

Deno.test("the tool reference is what the definitions give", () => {
  assert.equal(Deno.readTextFileSync(REFERENCE_FILE), toolReference(), "run `deno task docs`");
});

Deno.test("every link and source path in the manual leads somewhere", () => {
  const pages = [
    inProject("README.md"),
    ...["docs", ".github"].flatMap((folder) => filesUnder(inProject(folder))),
  ];
  const anchorsOf = (file: string) =>
    Array.from(
      Deno.readTextFileSync(file).matchAll(/^#+ (.*)/gm),
      ([, title]) => title.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-"),
    );
  for (const page of pages.filter((file) => file.endsWith(".md"))) {
    const text = Deno.readTextFileSync(page);
    const outsideCode = text.replace(/`[^`\n]*`/g, "");
    for (const [link, path, anchor] of outsideCode.matchAll(/\]\((?!https?:)([\w./-]*)(?:#([^)]+))?\)/g)) {
      const target = path === "" ? page : resolve(dirname(page), path);
      assert.ok(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)), `${page}: ${link}`);
    }
    for (const [, path] of text.matchAll(/`((?:src|scripts|tests)\/[\w./-]+)`/g)) {
      assert.ok(existsSync(inProject(path)), `${page}: ${path}`);
    }
  }
});
