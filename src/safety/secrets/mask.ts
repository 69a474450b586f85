import { replaceSpans } from "../spans.ts";
import { findAssignedSecrets } from "./assignments.ts";
import { findCommandPasswords } from "./commands.ts";
import { findPrivateKeys } from "./private_keys.ts";
import { findTokens } from "./tokens.ts";
import { findUrlCredentials } from "./urls.ts";

export const MASK = "[REDACTED]";

const FINDERS = [findPrivateKeys, findTokens, findUrlCredentials, findCommandPasswords, findAssignedSecrets];
const MOST_PASSES = 3;

export function maskSecrets(text: string): string {
  // Masking one secret can lay bare the start of another that was glued to it.
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const masked = replaceSpans(text, FINDERS.flatMap((find) => find(text)), MASK);
    if (masked === text) break;
    text = masked;
  }
  return text;
}
