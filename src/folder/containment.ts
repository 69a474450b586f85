import { attempt } from "../storage/plain_file.ts";

export const IS_WINDOWS: boolean = Deno.build.os === "windows";

/** The parts of an absolute path below `root`: none for the root itself, undefined for a path outside it. */
export function partsBelow(root: string, path: string, windows = IS_WINDOWS): string[] | undefined {
  const split = (text: string): string[] =>
    (windows ? text.replace(/^[\\/]{2}\?[\\/](UNC[\\/])?/, "").split(/[\\/]/) : text.split("/")).filter(
      Boolean,
    );
  const [rootParts, parts] = [split(root), split(path)];
  const same = (a: string, b: string | undefined): boolean =>
    windows ? a.toLowerCase() === b?.toLowerCase() : a === b;
  return rootParts.every((part, index) => same(part, parts[index]))
    ? parts.slice(rootParts.length)
    : undefined;
}

export function childPath(folder: string, name: string): string {
  const separator = IS_WINDOWS ? "\\" : "/";
  return folder.endsWith(separator) ? folder + name : folder + separator + name;
}

/** The real path, or undefined where there is none to be had. */
export function realPathOf(path: string): string | undefined {
  return attempt(() => Deno.realPathSync(path));
}
