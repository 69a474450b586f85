import { type Alert, AlertList } from "./alert.ts";
import type { CleanText } from "./clean_text.ts";
import { removeFenceImitations } from "./fence.ts";
import { removeHiddenCharacters, spellOutHidden } from "./hidden_characters.ts";
import { findInjections } from "./injection_scan.ts";
import { maskSecrets } from "./secrets/mask.ts";

/** Makes untrusted text fit to index and to show. The result has the same lines as `raw`. */
export function clean(raw: string): { text: CleanText; alerts: Alert[] } {
  const alerts = new AlertList();
  // First, so that a hidden character cannot split what the later steps look for.
  const visible = removeHiddenCharacters(raw, alerts);
  findInjections(visible, alerts);
  if (alerts.has("hidden_characters")) findInjections(spellOutHidden(raw), alerts);
  const text = maskSecrets(removeFenceImitations(visible, alerts));
  return { text: text as CleanText, alerts: alerts.inOrder() };
}
