import { join } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { PRODUCT_NAME, VERSION } from "../../src/product.ts";
import { inProject, runProgram } from "../build/project.ts";
import { mcpbManifest } from "./manifest.ts";
import { NOTICES_FILE } from "./notices.ts";
import { executableName, type Target } from "./targets.ts";

const UNIX = 3;
const REGULAR_FILE = 0o100000;

/** Writes a target's archive and its MCPB bundle into `folder`, and gives their paths. */
export async function writeArchives(
  target: Target,
  executable: string,
  notices: string,
  folder: string,
): Promise<string[]> {
  if (target.triple === Deno.build.target) await checkIdentity(executable);
  const program = member(await Deno.readFile(executable), 0o755);
  const licences = {
    LICENSE: member(await Deno.readFile(inProject("LICENSE"))),
    [NOTICES_FILE]: member(notices),
  };
  const name = executableName(target);
  const manifest = member(JSON.stringify(mcpbManifest(target), null, 2));
  const archives: Record<string, Zippable> = {
    zip: { [name]: program, ...licences },
    mcpb: { "manifest.json": manifest, [`server/${name}`]: program, ...licences },
  };
  await Deno.mkdir(folder, { recursive: true });
  return Object.entries(archives).map(([extension, members]) => {
    const path = join(folder, `${PRODUCT_NAME}-${VERSION}-${target.name}.${extension}`);
    Deno.writeFileSync(path, zipSync(members));
    return path;
  });
}

/** Catches an old executable, and plain Deno under the product's name. */
async function checkIdentity(executable: string): Promise<void> {
  const [said] = (await runProgram(executable, ["--version"])).split("\n");
  const expected = `${PRODUCT_NAME} ${VERSION}`;
  if (said !== expected) {
    throw new Error(`${executable} says "${said}", not "${expected}". Compile it again.`);
  }
}

function member(content: Uint8Array | string, mode = 0o644): Zippable[string] {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return [bytes, { os: UNIX, attrs: (REGULAR_FILE | mode) << 16 }];
}
