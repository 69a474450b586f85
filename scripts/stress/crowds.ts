import assert from "node:assert/strict";
import { type Files, makeFolders } from "../../tests/support/folders.ts";
import { textAt, writePdf } from "../../tests/support/pdf.ts";
import { type Server, startServer } from "../../tests/support/server.ts";
import {
  assertEqualsFreshIndex,
  changeSomething,
  course,
  processFigure,
  seeded,
  Workload,
} from "./workload.ts";

const PADDED_PDFS = 12;
const PADDING = 16 * 1024 * 1024;
const CHANGE_EVERY_MS = 100;

type Folders = ReturnType<typeof makeFolders>;

/** `[SERVERS] [CALLS]`: many servers started at once on one empty data folder. */
export async function run([servers = "8", calls = "1000"]: string[]): Promise<string[]> {
  return [
    await mixedCalls(Number(servers), Number(calls)),
    // What a process has read is in /proc.
    ...Deno.build.os === "linux" ? [await extractions(Number(servers))] : [],
    await takeOver(),
  ];
}

function startCrowd(count: number, folders: Folders, stack: AsyncDisposableStack): Promise<Server[]> {
  return Promise.all(
    Array.from({ length: count }, async () => stack.use(await startServer({ sharing: folders }))),
  );
}

async function mixedCalls(count: number, calls: number): Promise<string> {
  const random = seeded(2);
  const workload = new Workload(random);
  using folders = makeFolders({ files: course(300) });
  await using stack = new AsyncDisposableStack();
  const crowd = await startCrowd(count, folders, stack);
  const changing = setInterval(changeSomething, CHANGE_EVERY_MS, folders, random);
  await Promise.all(crowd.map(async (study) => {
    for (let call = 0; call < calls; call++) {
      await (random(3) === 0 ? workload.write(study) : workload.read(study));
    }
  })).finally(() => clearInterval(changing));
  workload.assertNothingLost(folders.dataDir);
  for (const study of crowd.slice(0, 2)) await assertEqualsFreshIndex(study);
  assert.equal(crowd.map((study) => study.log()).join(""), "");
  return `${count} servers, ${calls} calls each, files changing: no error, and all ${workload.acknowledged} writes are there`;
}

/** Large enough that reading one stands out from all else that a server reads. */
function paddedPdfs(): Files {
  return Object.fromEntries(Array.from({ length: PADDED_PDFS }, (_, n) => {
    const pages = [textAt(72, 700, `apostila${n}x de entropia`)];
    return [`apostila${n}.pdf`, writePdf({ objects: [{ stream: " ".repeat(PADDING) }], pages })];
  }));
}

async function extractions(count: number): Promise<string> {
  using folders = makeFolders({ files: paddedPdfs() });
  async function bytesRead(): Promise<number> {
    await using stack = new AsyncDisposableStack();
    const crowd = await startCrowd(count, folders, stack);
    for (const { data } of await Promise.all(crowd.map((study) => study.search("entropia")))) {
      assert.equal(data.resultados.length, PADDED_PDFS);
    }
    return crowd.reduce((sum, { pid }) => sum + processFigure(pid, "io", "rchar"), 0);
  }
  const [onEmptyIndex, onFullIndex] = [await bytesRead(), await bytesRead()];
  const times = (onEmptyIndex - onFullIndex) / (PADDED_PDFS * PADDING);
  assert.ok(times > 0.5 && times < 1.5, `each PDF was read ${times} times`);
  return `${count} servers read each PDF ${times.toFixed(2)} times between them, by the bytes that they read`;
}

async function takeOver(): Promise<string> {
  using folders = makeFolders({ files: { ...course(2000), ...paddedPdfs() } });
  await using stack = new AsyncDisposableStack();
  const [first] = await startCrowd(1, folders, stack);
  const starting = startCrowd(1, folders, stack);
  // The first report of progress shows that it is at work, with files still pending.
  const onprogress = (): void => Deno.kill(first.pid, "SIGKILL");
  await assert.rejects(
    first.client.callTool({ name: "buscar_anotacao", arguments: { termo: "grafo" } }, { onprogress }),
  );
  await assertEqualsFreshIndex((await starting)[0]);
  return "A server killed while indexing was relieved by another, whose searches equal those of a fresh index";
}
