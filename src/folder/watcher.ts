import { childPath, partsBelow } from "./containment.ts";

const MARKER_TIMEOUT_MS = 200;
/** Past this many changed places, one walk costs less than looking at each. */
const MAX_CHANGES = 2000;

/**
 * Tells what changed in the study folder up to this very moment. A request can overtake an event, so each
 * question writes a marker file that the same watcher covers: once its event is here, so are all earlier ones.
 */
export class Watcher {
  readonly #events: Deno.FsWatcher;
  readonly #markerName = crypto.randomUUID();
  #markers = 0;
  #awaited: { name: string; arrived: (seen: boolean) => void } | undefined;
  #changed = new Set<string>();
  #lostTrack = false;
  #isBroken = false;

  /** Undefined where watching is not possible, or the order of events is unproven: the caller then walks. */
  static start(root: string, markerFolder: string | undefined): Watcher | undefined {
    if (Deno.build.os !== "linux" || markerFolder === undefined) return undefined;
    try {
      Deno.mkdirSync(markerFolder, { recursive: true, mode: 0o700 });
      return new Watcher(root, markerFolder);
    } catch {
      return undefined;
    }
  }

  private constructor(root: string, private markerFolder: string) {
    this.#events = Deno.watchFs([markerFolder, root]);
    this.#listen().catch(() => this.#isBroken = true);
  }

  /** A watcher that lost its marker folder or its events must be replaced. */
  get isBroken(): boolean {
    return this.#isBroken;
  }

  /** The absolute paths to look at again since the last call, or undefined for everything. */
  async changes(): Promise<Set<string> | undefined> {
    const isCurrent = await this.#catchUp();
    if (isCurrent && (this.#changed.size > 0 || this.#lostTrack)) this.#flushNewFolders();
    const changed = isCurrent && !this.#lostTrack && !this.#isBroken ? this.#changed : undefined;
    this.#changed = new Set();
    this.#lostTrack = false;
    return changed;
  }

  close(): void {
    try {
      this.#events.close();
    } catch {
      // An error in the stream has closed it already.
    }
  }

  async #listen(): Promise<void> {
    for await (const event of this.#events) {
      if (event.flag === "rescan") {
        // Events were dropped, perhaps the marker's, perhaps the one that adds a watch for a new folder.
        this.#isBroken = true;
        this.#awaited?.arrived(false);
      }
      if (event.kind === "access") continue;
      for (const path of event.paths) {
        const marker = partsBelow(this.markerFolder, path);
        if (marker) { if (marker[0] === this.#awaited?.name) this.#awaited?.arrived(true); }
        else if (this.#changed.size < MAX_CHANGES) this.#changed.add(path);
        else this.#lostTrack = true;
      }
    }
  }

  async #catchUp(): Promise<boolean> {
    const name = `${this.#markerName}.${this.#markers++}`;
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const timer = setTimeout(resolve, MARKER_TIMEOUT_MS, false);
    this.#awaited = { name, arrived: resolve };
    try {
      const marker = childPath(this.markerFolder, name);
      Deno.openSync(marker, { write: true, createNew: true, mode: 0o600 }).close();
      Deno.removeSync(marker);
    } catch {
      resolve(false);
    }
    const seen = await promise;
    clearTimeout(timer);
    if (!seen) this.#isBroken = true;
    return seen;
  }

  /** Adding a watch waits for the watcher's thread, which by then has put its watches on any new folders. */
  #flushNewFolders(): void {
    try {
      const idle = childPath(this.markerFolder, "flush");
      Deno.mkdirSync(idle, { recursive: true, mode: 0o700 });
      Deno.watchFs(idle).close();
    } catch {
      this.#isBroken = true;
    }
  }
}
