import { basename, dirname, join, resolve } from "node:path";
import { IS_WINDOWS, realPathOf } from "../folder/containment.ts";
import type { Environment } from "./environment.ts";

/** The ways in which people write their home folder where no shell expands it. */
const HOME_PREFIX = /^(~|\$HOME|\$\{(HOME|userHome)\}|%USERPROFILE%)(?=$|[\\/])/i;

export function homeFolder(environment: Environment): string | undefined {
  return IS_WINDOWS
    ? environment.USERPROFILE ?? environment.HOME
    : environment.HOME ?? environment.USERPROFILE;
}

/** Undefined for a path under a home folder that is not known. */
export function absolutePath(typed: string, environment: Environment): string | undefined {
  // Windows reads the end of "C:\My Notes\" as an escaped quote, which no name there can hold.
  const path = IS_WINDOWS ? typed.replace(/"$/, "") : typed;
  const prefix = HOME_PREFIX.exec(path)?.[0];
  if (prefix === undefined) return resolve(path);
  const home = homeFolder(environment);
  return home && resolve(home, ...path.slice(prefix.length).split(/[\\/]/));
}

/** Resolves links as far as the path exists: a grant on a link does not cover its target. */
export function realPath(path: string): string {
  const real = realPathOf(path) ?? realPathOf(path.normalize("NFD")) ?? realPathOf(path.normalize("NFC"));
  if (real !== undefined) return real;
  const parent = dirname(path);
  return parent === path ? path : join(realPath(parent), basename(path));
}
