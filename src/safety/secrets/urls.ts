import { matchAt, type Span } from "../spans.ts";
import { isRandom, isTemplate } from "./shapes.ts";

/** `user:password@`. A password may hold `@` or `/`, and a line may end inside it; a port is no password. */
const USER_INFO =
  /(\n?[^\s:/"'<>[]{0,100})(?::(?!\d{1,5}[/?#\s"',)])([^\s/"'<>]{0,200}(?:\n[^\s/"'<>:]{0,100})??|[^\s@:"'<>]{1,100}))?@\n?[\w[${<]/y;
/** curl's way to say the same. */
const USER_OPTION = /curl [^\n]{0,100}?(?:-u|--user) ["']?[\w.@-]{1,60}:([^\s"']{1,200})/y;

export function findUrlCredentials(text: string): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: opening } of text.matchAll(/:\/\/|curl /g)) {
    if (opening !== "://") {
      const option = matchAt(USER_OPTION, text, index);
      const end = index + (option?.[0].length ?? 0);
      if (option && !isTemplate(option[1])) spans.push({ start: end - option[1].length, end });
      continue;
    }
    const start = index + opening.length;
    const [, user = "", password = ""] = matchAt(USER_INFO, text, start) ?? [];
    const userEnd = start + user.length;
    if (isRandom(user)) spans.push({ start, end: userEnd });
    if (password && !isTemplate(password)) {
      spans.push({ start: userEnd + 1, end: userEnd + 1 + password.length });
    }
  }
  return spans;
}
