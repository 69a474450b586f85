import { runCommand } from "../cli/run_command.ts";
import type { CommandTask } from "../cli/task.ts";
import { runConfined } from "../sandbox/confined.ts";

runConfined<CommandTask>(runCommand);
