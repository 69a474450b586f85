import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { sleep } from "../folder/pace.ts";
import { logFault } from "../log.ts";
import { LineTransport } from "./line_transport.ts";
import { createServer } from "./server.ts";
import type { Services } from "./services.ts";

/** Leaves the thread to the handshake and the client's first lists. */
const WARM_UP_AFTER_MS = 100;
/** A script may pipe its requests in and close; a client that closes wants the process gone within a second. */
const LAST_ANSWERS_MS = 500;

/** Serves both protocol eras until the client hangs up. */
export async function serveOverStdio(services: Services): Promise<void> {
  const { settings, library } = services;
  for (const warning of settings.warnings) logFault("settings", warning[settings.lang]);
  const transport = new LineTransport({ input: Deno.stdin, output: Deno.stdout });
  serveStdio(() => createServer(services), {
    transport,
    onerror: (error) => logFault("protocol", error.message),
  });
  if (settings.toolGroups.includes("notes")) setTimeout(() => library.warmUp(), WARM_UP_AFTER_MS);
  await transport.ended;
  await Promise.race([transport.answered().then(() => library.close()), sleep(LAST_ANSWERS_MS)]);
}
