import { posix, win32 } from "node:path";
import type { Environment } from "../../sandbox/environment.ts";

export interface Client {
  /** As given to `--client`. */
  id: string;
  title: string;
  format: "json" | "toml";
  /** The top-level key that holds the servers. */
  section: string;
  /** Whether an entry says `"type": "stdio"`. */
  namesTransport: boolean;
}

export type ClientId = keyof typeof CLIENTS;

const USUAL = { format: "json", section: "mcpServers", namesTransport: false } as const;

export const CLIENTS = {
  "vscode": { ...USUAL, id: "vscode", title: "VS Code", section: "servers", namesTransport: true },
  "claude-code": { ...USUAL, id: "claude-code", title: "Claude Code", namesTransport: true },
  "claude-desktop": { ...USUAL, id: "claude-desktop", title: "Claude Desktop" },
  "cursor": { ...USUAL, id: "cursor", title: "Cursor" },
  "codex": { ...USUAL, id: "codex", title: "Codex", format: "toml", section: "mcp_servers" },
  "gemini": { ...USUAL, id: "gemini", title: "Gemini CLI" },
} as const satisfies Record<string, Client>;

export const CLIENT_IDS = Object.keys(CLIENTS) as ClientId[];

/** Plain "claude" is left out, because it could mean either. */
const ALIASES: Partial<Record<ClientId, string[]>> = {
  "vscode": ["code", "visualstudiocode", "copilot", "githubcopilot"],
  "claude-desktop": ["desktop", "claudeapp"],
  "codex": ["openaicodex"],
};

export function clientNamed(typed: string): ClientId | undefined {
  const squeeze = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "").replace(/cli$/, "");
  return CLIENT_IDS.find((id) => [id, ...ALIASES[id] ?? []].map(squeeze).includes(squeeze(typed)));
}

/** All that decides where a client keeps its configuration. */
export interface Machine {
  os: typeof Deno.build.os;
  home: string;
  environment: Environment;
  exists(path: string): boolean;
  namesIn(folder: string): string[];
}

export interface ConfigLocation {
  path: string;
  /** Whether the client has left its own files on this machine. */
  isInstalled: boolean;
}

export function locateConfig(id: ClientId, machine: Machine): ConfigLocation {
  const { os, home, environment, exists } = machine;
  const { join } = os === "windows" ? win32 : posix;
  const inFolder = (folder: string, file: string): ConfigLocation => ({
    path: join(folder, file),
    isInstalled: exists(folder),
  });
  const applications = os === "windows"
    ? environment.APPDATA ?? join(home, "AppData", "Roaming")
    : os === "darwin"
    ? join(home, "Library", "Application Support")
    : environment.XDG_CONFIG_HOME ?? join(home, ".config");
  switch (id) {
    case "vscode":
      return inFolder(join(applications, "Code"), "User/mcp.json");
    case "claude-code": {
      const path = join(home, ".claude.json");
      return { path, isInstalled: exists(path) || exists(join(home, ".claude")) };
    }
    case "claude-desktop": {
      const file = "claude_desktop_config.json";
      const ordinary = inFolder(join(applications, "Claude"), file);
      const stores = storePackages(machine).map((store) =>
        inFolder(store, `LocalCache/Roaming/Claude/${file}`)
      );
      // Windows shows a Store application its private copy of a file, and the ordinary one only where it has none.
      const candidates = [...stores, ordinary];
      return candidates.find(({ path }) => exists(path)) ?? candidates[0];
    }
    case "cursor":
      return inFolder(join(home, ".cursor"), "mcp.json");
    case "codex":
      return inFolder(environment.CODEX_HOME ?? join(home, ".codex"), "config.toml");
    case "gemini":
      return inFolder(join(home, ".gemini"), "settings.json");
  }
}

function storePackages({ os, home, environment, namesIn }: Machine): string[] {
  if (os !== "windows") return [];
  const packages = win32.join(environment.LOCALAPPDATA ?? win32.join(home, "AppData", "Local"), "Packages");
  return namesIn(packages).filter((name) => name.startsWith("Claude_")).map((name) =>
    win32.join(packages, name)
  );
}
