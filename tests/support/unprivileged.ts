import { productCommand } from "./command.ts";
import { IS_POSIX } from "./notes.ts";

/** Root without its capabilities is bound by file modes like any other owner, and still reaches the runtime. */
const DROP_CAPABILITIES = ["--bounding-set=-all", "--inh-caps=-all"];
const isRoot = IS_POSIX && Deno.uid() === 0;

function canDropCapabilities(): boolean {
  try {
    return new Deno.Command("setpriv", { args: [...DROP_CAPABILITIES, "true"] }).outputSync().success;
  } catch {
    return false;
  }
}

/** Whether `unprivilegedCommand` gives a process that file modes can stop. */
export const CAN_DENY = IS_POSIX && (!isRoot || canDropCapabilities());

export function unprivilegedCommand(): { command: string; args: string[] } {
  const { command, args } = productCommand();
  return isRoot ? { command: "setpriv", args: [...DROP_CAPABILITIES, command, ...args] } : { command, args };
}

/** Sets modes, and puts the old ones back on disposal so that the files can be removed. */
export function withModes(modes: Record<string, number>): Disposable {
  const stack = new DisposableStack();
  for (const [path, mode] of Object.entries(modes)) {
    const old = Deno.statSync(path).mode!;
    Deno.chmodSync(path, mode);
    stack.defer(() => Deno.chmodSync(path, old));
  }
  return stack;
}
