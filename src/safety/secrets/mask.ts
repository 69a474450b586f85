export const MASK = "[REDACTED]";

export function maskSecrets(text: string): string {
  return text.replace(/\b(?:sk-|gh[pousr]_|hf_|xox[abprs]-|AKIA|AIza)[\w-]{16}[\w-]*/g, MASK);
}
