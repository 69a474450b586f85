import * as messages from "../../messages/cards.ts";
import type { Lang } from "../../messages/message.ts";
import { clean } from "../../safety/clean.ts";
import type { Cards } from "./cards.ts";
import type { StoredCard } from "./deck.ts";

/** No note type is named: Anki translates the name of its basic one. The GUID makes an import update. */
const HEADERS = ["#separator:tab", "#html:true", "#deck column:3", "#tags column:4", "#guid column:5"];

/** Every card as a text file for Anki's File > Import. */
export function ankiExport(cards: Cards, lang: Lang): string {
  const rows = cards.list().map(({ stored }) => columnsOf(stored, lang).join("\t"));
  return [...HEADERS, ...rows, ""].join("\n");
}

function columnsOf(card: StoredCard, lang: Lang): string[] {
  const place = card.pagina ? `, p. ${card.pagina}` : card.linha ? `:${card.linha}` : "";
  const source = `${messages.sourceLabel[lang]}: ${html(card.arquivo)}${place}`;
  return [
    html(card.pergunta),
    `${html(card.resposta)}<br><br><small>${source}</small>`,
    ["study-mcp", ...card.modulo.split("/").map(plainName)].join("::"),
    card.suspenso ? `study-mcp ${messages.suspendedTag[lang]}` : "study-mcp",
    `study-mcp-${plainName(card.id)}`,
  ];
}

const NAMED: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/**
 * Besides HTML's own marks and the tab, escapes what would open a comment in Anki or a formula in a spreadsheet,
 * and Anki's `[sound:…]` and LaTeX tags.
 */
function html(text: string): string {
  return clean(text).text.trim()
    .replace(
      /[&<>"\t]|^[#=+@-]|\[(?=sound:|anki:|latex\]|\$)/gi,
      (mark) => NAMED[mark] ?? `&#${mark.charCodeAt(0)};`,
    )
    .replace(/\r\n|[\n\r\u2028\u2029]/g, "<br>")
    // HTML would collapse the indentation of code.
    .replace(/(?<=<br>| ) /g, "&nbsp;");
}

/** Deck names are not HTML, so what is unsafe in them is dropped. */
function plainName(name: string): string {
  return clean(name).text.replace(/(?:[\s<>"]|::)+/g, " ").trim() || "-";
}
