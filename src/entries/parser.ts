import { parseDocument } from "../formats/parse.ts";
import { extract } from "../library/extraction.ts";
import { serveExtractions } from "../sandbox/parser_thread.ts";

serveExtractions(({ path, format, bytes }) => extract(path, () => parseDocument(format, bytes)));
