import type { Heading } from "./document.ts";
import { addHeading, forEachLine, MAX_TITLE } from "./outline.ts";

/** Underlined titles. Each style takes the next level as it first appears. */
export function rstOutline(text: string): Heading[] {
  const outline: Heading[] = [];
  const styles: string[] = [];
  let [above, title] = ["", ""];
  forEachLine(text, (whole, number) => {
    const line = whole.slice(0, MAX_TITLE + 1).trimEnd();
    const overlined = above === line;
    if (
      isRule(line) && !isRule(title) && line.length >= Math.min(title.length, 4) &&
      (overlined ? title !== "" : /^\S/.test(title) && (above === "" || isRule(above)))
    ) {
      const style = line[0] + overlined;
      if (!styles.includes(style)) styles.push(style);
      addHeading(outline, title, styles.indexOf(style) + 1, number - 1);
    }
    [above, title] = [title, line];
  });
  return outline;
}

function isRule(line: string): boolean {
  return /^([!-/:-@[-`{-~])\1+$/.test(line);
}

export function orgOutline(text: string): Heading[] {
  const outline: Heading[] = [];
  forEachLine(text, (line, number) => {
    if (line.length > MAX_TITLE) return;
    const heading = /^(?:(\*+) |#\+title:)(.*)/i.exec(line);
    if (heading) addHeading(outline, heading[2].replace(/ :[^ ]+: *$/, ""), heading[1]?.length ?? 1, number);
  });
  return outline;
}

export function asciidocOutline(text: string): Heading[] {
  const outline: Heading[] = [];
  let delimiter: string | undefined;
  forEachLine(text, (whole, number) => {
    if (whole.length > MAX_TITLE) return;
    const line = whole.trimEnd();
    if (delimiter) {
      if (line === delimiter) delimiter = undefined;
      return;
    }
    delimiter = /^(?:([-./+])\1{3,}$|```)/.exec(line)?.[0];
    const heading = /^(={1,6}|#{1,6}) (.*)/.exec(line);
    if (heading) addHeading(outline, heading[2].replace(/ =+$/, ""), heading[1].length, number);
  });
  return outline;
}

const DEFINITIONS = [
  /^(?:(?:export|default|public|private|abstract|final|static|sealed|data|case|async|local|pub) ){0,4}((?:def|class|function\*?|fn|fun|func|interface|struct|enum|trait|object|record) (?:\([^()]{1,60}\) )?[\p{L}_$][\p{L}\w$.]*)(?! *=[^=]| +\*?\w+ *[;=(,])(?![\p{L}\w$.])/u,
  // A function in C and its relatives, then one that is assigned to a name in JavaScript or R.
  /^(?!return|else|new|await|print|with|if|for|while|from|assert|raise)(?:[a-zA-Z_][\w:<>]*[ *&]+){1,4}([a-zA-Z_][\w:]*) ?\([^;=]*\) ?\{?$/,
  /^(?:export )?(?:const )?([\p{L}\w$.]+) ?(?:=|<-) ?(?:async )?(?:function\b|\([^()]*\) ?=>)/u,
];

/** Top-level definitions, told by their first line alone. */
export function codeOutline(text: string): Heading[] {
  const outline: Heading[] = [];
  forEachLine(text, (line, number) => {
    if (line.length > 200 || !/^\p{L}/u.test(line)) return;
    for (const definition of DEFINITIONS) {
      const name = definition.exec(line)?.[1];
      if (name) return addHeading(outline, name, 1, number);
    }
  });
  return outline;
}
