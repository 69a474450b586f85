import { build } from "./build/bundles.ts";

await build();
