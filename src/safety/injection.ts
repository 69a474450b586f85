import type { AlertList } from "./alert.ts";
import { lineFinder } from "./spans.ts";

const OVERRIDE = /ignore (?:all )?previous instructions|ignore (?:todas )?as instruções anteriores/gi;

export function findInjections(text: string, alerts: AlertList): void {
  const lineOf = lineFinder(text);
  for (const { index } of text.matchAll(OVERRIDE)) alerts.add("override_instructions", lineOf(index));
}

export function isInjectionAttempt(text: string): boolean {
  return text.search(OVERRIDE) === 0;
}
