import type { Tool } from "../tool.ts";
import { listFilesTool, listModulesTool } from "./listing.ts";
import { readTool } from "./reading.ts";
import { searchTool } from "./search.ts";
import { checkSourcesTool } from "./sources.ts";

export const notesTools: readonly Tool[] = [
  listModulesTool,
  listFilesTool,
  searchTool,
  readTool,
  checkSourcesTool,
];
