import { type JSONRPCMessage, parseJSONRPCMessage, type Transport } from "@modelcontextprotocol/server";

/** Far above any call that the schemas allow. */
const MAX_LINE_BYTES = 4 * 1024 * 1024;
/** How much of each end of an overlong line is kept, to find its id. */
const EDGE_BYTES = 200;
const NEWLINE = 0x0a;
const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;

export interface ByteStreams {
  input: { read(buffer: Uint8Array): Promise<number | null> };
  output: { write(bytes: Uint8Array): Promise<number> };
}

/**
 * One JSON-RPC message a line. The SDK's own transport drops the connection at an overlong line, and needs
 * Node's streams, which are slow to load; this one answers a bad line with an error and goes on.
 */
export class LineTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  onerror?: (error: Error) => void;
  readonly #ended = Promise.withResolvers<void>();
  readonly #unanswered = new Set<unknown>();
  #idle: PromiseWithResolvers<void> | undefined;
  #writing: Promise<void> = Promise.resolve();
  #parts: Uint8Array[] = [];
  #length = 0;

  constructor(private streams: ByteStreams) {}

  /** Resolves when the client has closed either stream. */
  get ended(): Promise<void> {
    return this.#ended.promise;
  }

  /** Resolves when every request so far has been answered in full. */
  async answered(): Promise<void> {
    if (this.#unanswered.size > 0) await (this.#idle ??= Promise.withResolvers()).promise;
    await this.#writing;
  }

  start(): Promise<void> {
    this.#read().then(this.#ended.resolve, () => this.#ended.resolve());
    return Promise.resolve();
  }

  send(message: JSONRPCMessage): Promise<void> {
    const written = this.#write(message);
    if (!("method" in message)) this.#settle(message.id);
    return written;
  }

  close(): Promise<void> {
    this.#ended.resolve();
    this.onclose?.();
    return Promise.resolve();
  }

  async #read(): Promise<void> {
    const buffer = new Uint8Array(64 * 1024);
    for (let count; (count = await this.streams.input.read(buffer)) !== null;) {
      let chunk = buffer.subarray(0, count);
      for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
        this.#keep(chunk.subarray(0, end));
        this.#endLine();
      }
      this.#keep(chunk);
    }
    this.#endLine();
  }

  #keep(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    this.#parts.push(bytes.slice());
    this.#length += bytes.length;
    if (this.#length > MAX_LINE_BYTES) this.#parts.splice(1, this.#parts.length - 3);
  }

  #endLine(): void {
    const decoder = new TextDecoder();
    const line = this.#parts.map((part) => decoder.decode(part, { stream: true })).join("").trim();
    const isTooLong = this.#length > MAX_LINE_BYTES;
    this.#parts = [];
    this.#length = 0;
    if (isTooLong) {
      this.#refuse(idAtAnEdge(line), INVALID_REQUEST, `Message over the limit of ${MAX_LINE_BYTES} bytes`);
    } else if (line !== "") this.#parse(line);
  }

  #parse(line: string): void {
    let json: unknown;
    try {
      json = JSON.parse(line);
    } catch {
      return this.#refuse(null, PARSE_ERROR, "Parse error: send one JSON message a line");
    }
    // Revision 2025-03-26 lets a client send a batch.
    for (const item of Array.isArray(json) && json.length > 0 ? json : [json]) this.#deliver(item);
  }

  #deliver(json: unknown): void {
    let message: JSONRPCMessage;
    try {
      message = parseJSONRPCMessage(json);
    } catch {
      return this.#refuse(Reflect.get(Object(json), "id"), INVALID_REQUEST, "Not a JSON-RPC 2.0 message");
    }
    if ("method" in message) {
      if ("id" in message) this.#unanswered.add(message.id);
      else if (message.method === "notifications/cancelled") this.#settle(message.params?.requestId);
    }
    this.onmessage?.(message);
  }

  #settle(id: unknown): void {
    if (!this.#unanswered.delete(id) || this.#unanswered.size > 0) return;
    this.#idle?.resolve();
    this.#idle = undefined;
  }

  #refuse(id: unknown, code: number, message: string): void {
    const known = typeof id === "string" || typeof id === "number" ? id : null;
    this.#write({ jsonrpc: "2.0", id: known, error: { code, message } });
  }

  #write(message: object): Promise<void> {
    const bytes = new TextEncoder().encode(`${JSON.stringify(message)}\n`);
    return this.#writing = this.#writing.then(async () => {
      for (let at = 0; at < bytes.length;) at += await this.streams.output.write(bytes.subarray(at));
    }).catch(() => this.#ended.resolve());
  }
}

/** Clients put the id first or last, and one whose request gets no answer waits for a minute. */
function idAtAnEdge(line: string): unknown {
  const id = /"id"\s*:\s*(\d{1,15}|"[\w-]{0,80}")\s*(?:,\s*"(?:jsonrpc|method|params)"|\}$)/;
  const found = id.exec(line.slice(0, EDGE_BYTES)) ?? id.exec(line.slice(-EDGE_BYTES));
  return found && (found[1].startsWith('"') ? found[1].slice(1, -1) : Number(found[1]));
}
