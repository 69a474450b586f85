import { isDeepStrictEqual } from "node:util";
import { setupMessages } from "../../messages/setup.ts";
import { UserError } from "../../messages/user_error.ts";
import { PRODUCT_NAME } from "../../product.ts";
import type { Client } from "./clients.ts";
import { type ConfigFormat, ConfigSyntaxError, isTable, type Table } from "./config_format.ts";
import type { Entry } from "./entry.ts";
import { jsonConfig } from "./json_config.ts";
import { tomlConfig } from "./toml_config.ts";

const FORMATS: Record<Client["format"], ConfigFormat> = { json: jsonConfig, toml: tomlConfig };
const BOM = "\ufeff";

export interface EditedConfig {
  /** The same text, if it already said this. */
  text: string;
  /** The entry's variables as they now stand. */
  env: Table;
}

/** Sets the named entry, or removes it if there is no `entry`. All else in the text stays as it is. */
export function editConfig(original: string, client: Client, name: string, entry?: Entry): EditedConfig {
  const format = FORMATS[client.format];
  const bom = original.startsWith(BOM) ? BOM : "";
  const text = original.slice(bom.length);
  const config = tableOrRefuse(parseOrRefuse(format, text));
  const servers = { ...tableOrRefuse(config[client.section] ?? {}) };
  const old = Object.hasOwn(servers, name) ? tableOrRefuse(servers[name]) : undefined;
  const oldEnv = tableOrRefuse(old?.env ?? {});
  if (old && !isOurs(name, old, oldEnv)) throw new UserError(setupMessages.nameTaken(name));
  const env = entry ? { ...entry.env, ...entry.defaults, ...oldEnv, ...entry.env } : {};
  if (entry) {
    const { command, args } = entry;
    servers[name] = { ...old, ...client.namesTransport && { type: "stdio" }, command, args, env };
  } else delete servers[name];
  if (entry ? sameData(servers[name], old) : !old) return { text: original, env };

  const updated = { ...config, [client.section]: servers };
  try {
    const edited = format.edit(text, updated, [client.section, name]);
    // In TOML, a section goes with its last entry.
    const reread = { [client.section]: {}, ...format.parse(edited) as Table };
    if (sameData(reread, updated)) return { text: bom + edited, env };
  } catch {
    // Refused below, like an edit that changed more than it should.
  }
  throw new UserError(setupMessages.cannotEdit);
}

function isOurs(name: string, entry: Table, env: Table): boolean {
  return name === PRODUCT_NAME || "NOTES_DIR" in env || JSON.stringify(entry).includes(PRODUCT_NAME);
}

/** The clones have the same prototypes, whichever parser made the values. */
function sameData(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(structuredClone(a), structuredClone(b));
}

function parseOrRefuse(format: ConfigFormat, text: string): unknown {
  try {
    return format.parse(text);
  } catch (error) {
    throw error instanceof ConfigSyntaxError ? new UserError(setupMessages.syntaxError(error.line)) : error;
  }
}

function tableOrRefuse(value: unknown): Table {
  if (!isTable(value)) throw new UserError(setupMessages.unexpectedShape);
  return value;
}
