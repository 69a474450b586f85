// Stands in for the parser's bundle under the real launcher.
import { serveExtractions } from "../../src/sandbox/parser_thread.ts";
import { attempts } from "./probe.ts";

serveExtractions(({ bytes }) => {
  console.log("a library's warning");
  return attempts(JSON.parse(new TextDecoder().decode(bytes)));
});
