import { serveOverStdio } from "../mcp/stdio.ts";
import { runConfined } from "../sandbox/confined.ts";
import type { Settings } from "../settings.ts";

runConfined<{ settings: Settings }>(async ({ settings }, extractor) => {
  await serveOverStdio(settings, extractor);
  return 0;
});
