import { setTimeout as delay } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport, type StdioServerParameters } from "@modelcontextprotocol/sdk/client/stdio.js";

export interface SearchReply {
  aviso: string;
  resultados: { arquivo: string; pagina?: number; secao?: string }[];
  indice: { completo: boolean; ignorados: number; ocr_pendentes?: number };
}

/** A server process with a client on its stdio. */
export class Connection implements AsyncDisposable {
  private constructor(private readonly client: Client, readonly pid: number) {}

  /** Background recognition is off unless `env` asks for it, as it would take a core from what is timed. */
  static async open(server: StdioServerParameters): Promise<Connection> {
    const client = new Client({ name: "bench", version: "1" });
    // A checkout is started with arguments, and needs the machine's own cache to build.
    const env = { STUDY_OCR: "false", ...server.args ? {} : ownRuntimeCache(server.command), ...server.env };
    const transport = new StdioClientTransport({ ...server, env });
    await client.connect(transport);
    return new Connection(client, transport.pid!);
  }

  async call(name: string, args: Record<string, unknown> = {}): Promise<unknown> {
    return (await this.#reply(name, args)).structuredContent;
  }

  async text(name: string, args: Record<string, unknown>): Promise<string> {
    const content = (await this.#reply(name, args)).content as { text?: string }[];
    return content.map(({ text }) => text ?? "").join("\n");
  }

  /** Asks again for as long as files are pending. */
  async search(termo: string, { waitsForOcr = false } = {}): Promise<SearchReply> {
    for (;;) {
      const reply = await this.call("buscar_anotacao", { termo }) as SearchReply;
      if (waitsForOcr && reply.indice.ocr_pendentes) await delay(500);
      else if (reply.indice.completo) return reply;
    }
  }

  async #reply(name: string, args: Record<string, unknown>): Promise<Record<string, unknown>> {
    const reply = await this.client.callTool({ name, arguments: args });
    if (reply.isError) throw new Error(`${name} failed: ${JSON.stringify(reply.content)}`);
    return reply;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.client.close();
  }
}

export function scratchFolder(): { path: string } & Disposable {
  const path = Deno.makeTempDirSync({ prefix: "study-bench-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

const runtimeCaches = new Map<string, string>();

/** In one cache, releases with different V8 flags would throw out each other's compiled code at every turn. */
export function ownRuntimeCache(command: string): { DENO_DIR: string } {
  return {
    DENO_DIR: runtimeCaches.getOrInsertComputed(command, () => {
      const folder = scratchFolder();
      globalThis.addEventListener("unload", folder[Symbol.dispose]);
      return folder.path;
    }),
  };
}
