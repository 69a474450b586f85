import { join } from "node:path";
import { PRODUCT_NAME } from "../../src/product.ts";
import { inProject } from "../build/project.ts";

export interface Target {
  /** As it appears in file names. */
  name: string;
  /** As `deno compile` knows it. */
  triple: string;
  platform: "linux" | "darwin" | "win32";
}

const TARGETS: readonly Target[] = [
  { name: "linux-x64", triple: "x86_64-unknown-linux-gnu", platform: "linux" },
  { name: "linux-arm64", triple: "aarch64-unknown-linux-gnu", platform: "linux" },
  { name: "macos-x64", triple: "x86_64-apple-darwin", platform: "darwin" },
  { name: "macos-arm64", triple: "aarch64-apple-darwin", platform: "darwin" },
  { name: "windows-x64", triple: "x86_64-pc-windows-msvc", platform: "win32" },
];

export const RELEASE: string = inProject("release");

/** What is published, and nothing else. */
export const ASSETS: string = join(RELEASE, "assets");

/** Takes a name or a triple; with neither, gives them all. */
export function targetsNamed(typed: string | undefined): readonly Target[] {
  const targets = TARGETS.filter(({ name, triple }) => [undefined, name, triple].includes(typed));
  if (targets.length > 0) return targets;
  throw new Error(
    `There is no target "${typed}". Use one of: ${TARGETS.map(({ name }) => name).join(", ")}.`,
  );
}

export function executableName({ platform }: Target): string {
  return platform === "win32" ? `${PRODUCT_NAME}.exe` : PRODUCT_NAME;
}

export function executablePath(target: Target, release: string = RELEASE): string {
  return join(release, target.name, executableName(target));
}
