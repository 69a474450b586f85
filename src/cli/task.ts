import type { Settings } from "../settings.ts";
import type { CommandLine, CommandName } from "./command_line.ts";
import type { SetupPlan } from "./setup/plan.ts";

/** A command that works on the study folder and its data. `options.out` is a real path by now. */
export interface StudyCommand extends CommandLine {
  name: Exclude<CommandName, "setup">;
}

/** What the launcher hands to the confined worker that runs a terminal command. */
export interface CommandTask {
  settings: Settings;
  command: StudyCommand | { name: "setup"; plan: SetupPlan };
}
