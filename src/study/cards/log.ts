import { isUtf8 } from "node:buffer";
import * as messages from "../../messages/cards.ts";
import { UserError } from "../../messages/user_error.ts";
import type { DataFolder } from "../../storage/data_folder.ts";

const VERSION = 1;
const NEWLINE = 0x0a;
const BYTES_PER_STEP = 256 * 1024;

export type Entry = Readonly<Record<string, unknown>>;

/** What a log's entries add up to. */
export interface View {
  /** False for an entry that makes no sense, which then changes nothing. */
  apply(entry: Entry): boolean;
  /** A short cut for lines that the view knows by sight. False sends the line to `apply`. */
  applyUnparsed?(line: string): boolean;
}

/**
 * A JSON Lines file that is only ever added to, and its view in memory. What this process wrote is not read
 * again, what another added is read from where the view stopped, and any other change rebuilds the view.
 */
export class Log<Sum extends View> {
  #view: Sum;
  #stamp: string | undefined;
  /** The bytes in the view, with their checksum. */
  #length = 0;
  #checksum = 0;
  #lineCount = 0;
  #endsMidLine = false;
  #unreadable: number[] = [];
  /** The file as UTF-8, where an editor saved it as UTF-16. */
  #converted: Uint8Array | undefined;

  constructor(
    private readonly data: DataFolder,
    readonly name: "cartoes.jsonl" | "revisoes.jsonl",
    private readonly emptyView: () => Sum,
  ) {
    this.#view = emptyView();
  }

  /** The lines left out of the view at the last `read`. They stay in the file. */
  get unreadableLines(): readonly number[] {
    return this.#unreadable;
  }

  read(): Sum {
    const stamp = this.data.stamp(this.name);
    if (stamp !== undefined && stamp === this.#stamp) return this.#view;
    this.#stamp = undefined;
    const stored = this.data.read(this.name) ?? new Uint8Array();
    this.#converted = fromUtf16(stored);
    const bytes = this.#converted ?? stored;
    const hasOnlyGrown = !this.#endsMidLine && bytes.length >= this.#length &&
      crc32(bytes.subarray(0, this.#length)) === this.#checksum;
    if (!hasOnlyGrown) this.#reset();
    this.#takeOrReset(bytes.subarray(this.#length));
    this.#stamp = stamp;
    return this.#view;
  }

  /** Does the first `read` in steps. A `read` between two of them takes over from where they stand. */
  *readAhead(): Generator<void> {
    const [view, bytes] = [this.#view, this.data.read(this.name)];
    if (!bytes || fromUtf16(bytes)) return;
    for (let start = 0; this.#view === view && this.#length === start;) {
      const end = bytes.indexOf(NEWLINE, start + BYTES_PER_STEP) + 1;
      if (end === 0) break;
      this.#takeOrReset(bytes.subarray(start, end));
      start = end;
      yield;
    }
    this.read();
  }

  /** Runs `work` on the current view with other writers locked out. Each `add` is on disk when it returns. */
  write<Result>(work: (view: Sum, add: (entries: readonly Entry[]) => void) => Result): Promise<Result> {
    // The long first read is done before others have to wait for it.
    this.read();
    return this.data.locked(this.name, (file) =>
      work(this.read(), (entries) => {
        if (entries.length === 0) return;
        const isNew = this.#length === 0;
        const lines = [...isNew ? [{ formato: `study-mcp/${this.name}`, versao: VERSION }] : [], ...entries];
        // A line torn by a crash is closed, so that it does not swallow the next one.
        const text = (this.#endsMidLine ? "\n" : "") +
          lines.map((line) => `${JSON.stringify(line)}\n`).join("");
        const bytes = new TextEncoder().encode(text);
        this.#stamp = undefined;
        if (isNew || this.#converted) file.replace(concatenate(this.#converted ?? new Uint8Array(), bytes));
        else file.append(bytes);
        if (this.#endsMidLine || this.#converted) return;
        const stamp = this.data.stamp(this.name);
        this.#take(this.data.readFrom(this.name, this.#length) ?? new Uint8Array());
        this.#stamp = stamp;
      }));
  }

  #reset(): void {
    this.#view = this.emptyView();
    this.#length = this.#checksum = this.#lineCount = 0;
    this.#endsMidLine = false;
    this.#unreadable = [];
  }

  #takeOrReset(bytes: Uint8Array): void {
    try {
      this.#take(bytes);
    } catch (error) {
      this.#reset();
      throw error;
    }
  }

  #take(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    const lines = decodeLines(bytes);
    this.#endsMidLine = bytes.at(-1) !== NEWLINE;
    if (!this.#endsMidLine) lines.pop();
    for (const line of lines) {
      this.#lineCount++;
      if (this.#view.applyUnparsed?.(line)) continue;
      if (line.trim() !== "" && !this.#apply(line)) this.#unreadable.push(this.#lineCount);
    }
    this.#length += bytes.length;
    this.#checksum = crc32(bytes, this.#checksum);
  }

  #apply(line: string): boolean {
    const entry = parseEntry(line);
    // Without its first line, there is no telling which version wrote the file.
    if (!entry && this.#lineCount === 1) throw new UserError(messages.unreadableFile(this.name));
    if (!entry) return false;
    if (!("versao" in entry) || "id" in entry) return this.#view.apply(entry);
    if (entry.versao !== VERSION) throw new UserError(messages.newerFile(this.name));
    return true;
  }
}

function parseEntry(line: string): Entry | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value as Entry : undefined;
  } catch {
    return undefined;
  }
}

/** Lines added to a file that an editor saved as Windows-1252 are UTF-8, so each line is judged alone. */
function decodeLines(bytes: Uint8Array): string[] {
  // Checking apart is several times faster than a decoder that is `fatal`.
  const lines = new TextDecoder().decode(bytes).split("\n");
  if (isUtf8(bytes)) return lines;
  const legacy = new TextDecoder("windows-1252");
  let start = 0;
  return lines.map((text) => {
    const end = bytes.indexOf(NEWLINE, start);
    const line = bytes.subarray(start, end < 0 ? bytes.length : end);
    start = end + 1;
    return isUtf8(line) ? text : legacy.decode(line);
  });
}

/** Loading zlib takes 5 ms, which a server that is never asked for a card need not spend. */
function crc32(bytes: Uint8Array, earlier = 0): number {
  return bytes.length === 0
    ? earlier
    : globalThis.process.getBuiltinModule("node:zlib").crc32(bytes, earlier);
}

function fromUtf16(bytes: Uint8Array): Uint8Array | undefined {
  const mark = bytes[0] << 8 | bytes[1];
  if (mark !== 0xfffe && mark !== 0xfeff) return undefined;
  return new TextEncoder().encode(new TextDecoder(mark === 0xfffe ? "utf-16le" : "utf-16be").decode(bytes));
}

function concatenate(head: Uint8Array, tail: Uint8Array): Uint8Array {
  const whole = new Uint8Array(head.length + tail.length);
  whole.set(head);
  whole.set(tail, head.length);
  return whole;
}
