import config from "../deno.json" with { type: "json" };

export const PRODUCT_NAME = "study-mcp";
export const VERSION: string = config.version;
