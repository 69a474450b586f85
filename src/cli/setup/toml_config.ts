import { parse, patch } from "@decimalturn/toml-patch";
import { type ConfigFormat, ConfigSyntaxError } from "./config_format.ts";

export const tomlConfig: ConfigFormat = {
  parse(text) {
    try {
      return parse(text);
    } catch (error) {
      throw new ConfigSyntaxError((error as { line?: number }).line);
    }
  },
  edit(text, updated) {
    return patch(text, updated, { inlineTableStart: 2 });
  },
};
