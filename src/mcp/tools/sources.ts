import { z } from "zod";
import { LONGEST_QUOTE, QuoteChecker } from "../../library/quotes.ts";
import { joinMessages } from "../../messages/message.ts";
import * as messages from "../../messages/sources.ts";
import { literal } from "../../safety/clean_text.ts";
import { filePath, notice, prose, wholeNumber } from "../arguments.ts";
import { defineTool, type Tool } from "../tool.ts";

/** A short quote passes here, so that it is refused alone and with its reason. */
export const quote: z.ZodString = prose(1, LONGEST_QUOTE);
export const position: z.ZodNumber = wholeNumber(1, 99_999_999);

export const checkSourcesTool: Tool = defineTool({
  name: "conferir_fontes",
  title: messages.title,
  description: messages.description,
  effect: "reads",
  input: z.object({
    fontes: z.array(
      z.object({
        arquivo: filePath,
        citacao: quote,
        pagina: position.optional(),
        linha: position.optional(),
      }),
    ).min(1).max(20),
  }),
  output: z.object({
    aviso: notice,
    resultados: z.array(z.object({
      situacao: z.enum(["confere", "outro_lugar", "nao_encontrada"]),
      arquivo: z.string(),
      linha: z.number().optional(),
      pagina: z.number().optional(),
      motivo: z.string().optional(),
    })),
  }),
  async run({ fontes }, { lang, library, screen, signal }) {
    const checker = new QuoteChecker(library);
    const resultados = [];
    for (const { arquivo, citacao, pagina, linha } of fontes) {
      signal.throwIfAborted();
      const verdict = await checker.check({ path: arquivo, quote: citacao, page: pagina, line: linha });
      resultados.push(
        verdict.found
          ? {
            situacao: verdict.asCited ? literal("confere") : literal("outro_lugar"),
            arquivo: screen.text(verdict.path),
            linha: verdict.place.line,
            pagina: verdict.place.page,
          }
          : {
            situacao: literal("nao_encontrada"),
            arquivo: screen.text(arquivo),
            motivo: screen.text(verdict.reason[lang]),
          },
      );
    }
    const outcomes = new Set<string>(resultados.map(({ situacao }) => situacao));
    const message = joinMessages([
      outcomes.has("outro_lugar") && messages.citeTruePlace,
      outcomes.has("nao_encontrada") && messages.dropUnconfirmed,
    ]);
    return { message, data: { resultados } };
  },
});
