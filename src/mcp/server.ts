import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { foldName } from "../library/names.ts";
import { guardMessages } from "../messages/guard.ts";
import { joinMessages } from "../messages/message.ts";
import { PRODUCT_NAME, VERSION } from "../product.ts";
import { describePrompt, describeTool, TOOLS_BY_GROUP } from "./catalogue.ts";
import { type Call, Guard } from "./guard.ts";
import { prompts } from "./prompts.ts";
import { resources } from "./resources.ts";
import type { Services } from "./services.ts";

/** The most that the specification allows in one completion. */
const MAX_COMPLETIONS = 100;
const JSON_TYPE = "application/json";

/** One connection's server. Handlers are reached only through the guard. */
export function createServer(services: Services): Server {
  const { lang, toolGroups } = services.settings;
  const tools = toolGroups.flatMap((group) => TOOLS_BY_GROUP[group]);
  const offers = (name: string): boolean => tools.some((tool) => tool.name === name);
  const guard = new Guard(services, offers);
  const instructions = joinMessages([
    offers("buscar_anotacao") && guardMessages.searchInstructions,
    guardMessages.safetyInstructions,
    offers("conferir_fontes") && offers("salvar_cartoes") && guardMessages.cardInstructions,
  ]);
  const server = new Server({ name: PRODUCT_NAME, version: VERSION }, {
    capabilities: { tools: {}, prompts: {}, resources: {}, completions: {} },
    instructions: instructions[lang],
  });

  function named<Item extends { name: string }>(items: readonly Item[], name: string): Item {
    const item = items.find((candidate) => candidate.name === name);
    if (item) return item;
    const known = items.map((candidate) => candidate.name);
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, guardMessages.unknownName(known)[lang]);
  }

  server.setRequestHandler("tools/list", () => ({ tools: tools.map((tool) => describeTool(tool, lang)) }));
  server.setRequestHandler(
    "tools/call",
    ({ params }, request) => guard.callTool(named(tools, params.name), params.arguments, callOf(request)),
  );

  server.setRequestHandler(
    "prompts/list",
    () => ({ prompts: prompts.map((item) => describePrompt(item, lang)) }),
  );
  server.setRequestHandler("prompts/get", async ({ params }, request) => {
    const prompt = named(prompts, params.name);
    const text = await guard.getPrompt(prompt, params.arguments, callOf(request));
    return {
      description: prompt.description[lang],
      messages: [{ role: "user", content: { type: "text", text } }],
    };
  });
  server.setRequestHandler("completion/complete", async ({ params }, request) => {
    const prompt = params.ref.type === "ref/prompt" ? named(prompts, params.ref.name) : undefined;
    const choices = await guard.complete(
      prompt,
      params.argument.name,
      params.context?.arguments,
      callOf(request),
    );
    const values = choices.filter((choice) =>
      foldName(choice).includes(foldName(params.argument.value.trim()))
    );
    const hasMore = values.length > MAX_COMPLETIONS;
    return { completion: { values: values.slice(0, MAX_COMPLETIONS), total: values.length, hasMore } };
  });

  server.setRequestHandler("resources/list", () => ({
    resources: resources.map(({ uri, name, title, description }) => (
      { uri, name, title: title[lang], description: description[lang], mimeType: JSON_TYPE }
    )),
  }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }, request) => {
    const resource = resources.find((candidate) => candidate.uri === uri);
    if (!resource) throw new ResourceNotFoundError(uri);
    return {
      contents: [{ uri, mimeType: JSON_TYPE, text: await guard.readResource(resource, callOf(request)) }],
    };
  });
  return server;
}

function callOf({ mcpReq }: ServerContext): Call {
  const progressToken = mcpReq._meta?.progressToken;
  let reported = -1;
  return {
    signal: mcpReq.signal,
    progress(progress, total): void {
      // The specification wants each report to be higher than the last.
      if (progressToken === undefined || progress <= reported) return;
      reported = progress;
      mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress, total } }).catch(
        () => {},
      );
    },
  };
}
