import { spawnProduct } from "./command.ts";

export const INITIALIZE = {
  jsonrpc: "2.0",
  id: "hello",
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "raw", version: "1" } },
};

export function toolCall(id: number, name: string, args: object) {
  return { jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: args } };
}

/** The real process with nothing between the test and its pipes. Every line of stdout must be JSON. */
export function startRaw(env: Record<string, string>) {
  const child = spawnProduct([], { env, stderr: "null" });
  const writer = child.stdin.getWriter();
  const reader = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  let buffered = "";
  const raw = {
    child,
    write: (text: string) => writer.write(new TextEncoder().encode(text)),
    send: (message: object) => raw.write(`${JSON.stringify(message)}\n`),
    closeInput: () => writer.close(),
    /** The next message; undefined once stdout has ended. */
    async next() {
      while (!buffered.includes("\n")) {
        const { value } = await reader.read();
        if (value === undefined) return buffered === "" ? undefined : JSON.parse(buffered);
        buffered += value;
      }
      const [line] = buffered.split("\n", 1);
      buffered = buffered.slice(line.length + 1);
      return JSON.parse(line);
    },
    async [Symbol.asyncDispose]() {
      await writer.close().catch(() => {});
      await child.status;
      await reader.cancel();
    },
  };
  return raw;
}
