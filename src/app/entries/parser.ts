import { parseForRecognition } from "../../formats/pictures/pictured_document.ts";
import { analyse, extract, toJson } from "../../indexing/extraction.ts";
import { analyseNotes } from "../../indexing/note_analyser.ts";
import { pick, unpack } from "../../indexing/pictures/unpacking.ts";
import { serveJobs } from "../../sandbox/job_thread.ts";

serveJobs({
  extract: async ({ format, bytes }) => ({
    buffers: [toJson(await extract(() => parseForRecognition(format, new Uint8Array(bytes))))],
  }),
  analyse,
  analyseAgain: analyse,
  analyseNotes,
  unpack,
  pick,
});
