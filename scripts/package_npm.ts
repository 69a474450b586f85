import { packNpm } from "./release/npm_package.ts";
import { ASSETS } from "./release/targets.ts";
import { runTask } from "./release/task.ts";

await runTask(async () => console.log(await packNpm(ASSETS)));
