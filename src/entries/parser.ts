import { parseDocument } from "../formats/parse.ts";
import { extract } from "../library/extraction.ts";
import { pathHider } from "../safety/own_paths.ts";
import { serveExtractions } from "../sandbox/parser_thread.ts";

serveExtractions(({ path, format, bytes, ownPaths }) =>
  extract(path, () => parseDocument(format, bytes), pathHider(ownPaths))
);
