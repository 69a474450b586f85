import type { Services } from "../../mcp/services.ts";
import type { StudyCommand } from "../task.ts";
import type { Terminal } from "../terminal.ts";

/** Gives the exit code, or throws a `UserError`. */
export type Command = (command: StudyCommand, services: Services, terminal: Terminal) => Promise<number>;
