import { IS_WINDOWS } from "../../folder/containment.ts";

/** A command line that can be pasted into a POSIX shell, or into PowerShell on Windows. */
export function commandText(words: readonly string[], isWindows = IS_WINDOWS): string {
  const quote = isWindows
    // PowerShell takes curly quotes for quotes too.
    ? (word: string): string => /^[\w./:\\-]+$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`
    : (word: string): string => /^[\w./:=,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const line = words.map(quote).join(" ");
  return isWindows && line.startsWith("'") ? `& ${line}` : line;
}
