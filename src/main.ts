import { readEnvironment } from "./sandbox/environment.ts";
import { studyGrant } from "./sandbox/grants.ts";
import { launch } from "./sandbox/launcher.ts";
import { readSettings } from "./sandbox/read_settings.ts";

/** The other bundles lie beside this one. */
const bundle = (name: string): URL => new URL(`./${name}.js`, import.meta.url);

const settings = readSettings(readEnvironment(), "pt");
const { parseSeconds } = settings;
launch({
  program: bundle("server"),
  grant: studyGrant(settings),
  task: settings,
  parser: bundle("parser"),
  parseSeconds,
});
