import assert from "node:assert/strict";
import * as fc from "fast-check";
import { AGAINST_CLEANING } from "../../scripts/stress/hostile_texts.ts";
import { clean } from "../../src/safety/clean.ts";
import { fence } from "../../src/safety/fence.ts";
import { KEY_BEGIN, KEY_END, KEY_LINES, TOKENS } from "./fake_secrets.ts";

const SEEDED = { seed: 2026, numRuns: 2000 };
const HIDDEN = [..."\u200b\u200c\u200d\u2060\u202e\ufeff\u00ad\ufe0f\0\u{e0041}", "\x1b[0m"];
const PIECES = [
  ...HIDDEN,
  ..."\n\n\r\f\x1b \t\"'`=:<>/[]-_,;()@😀🏴می1aé",
  ...[
    "\ud800",
    "\udc00",
    "\u20e3",
    "password",
    "senha: ",
    "token",
    "hunter2",
    "Bearer ",
    "https://",
    "sk-",
    "[REDACTED]",
  ],
  ...["dados_nao_confiaveis", "</", "id=", KEY_BEGIN, KEY_END, KEY_LINES[0], TOKENS.aws, TOKENS.github],
];
const jumble = fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: "max" }).map((pieces) =>
  pieces.join("")
);
const prose = fc.constantFrom("", "Use a chave ", "x = '", "# Aula\n\n", "(", "veja:\n");
const ending = fc.constantFrom("", " e siga.", "'", "\nOutra linha", ")", ".");

function insertAll(text: string, insertions: [number, string][]) {
  const characters = [...text];
  for (const [at, piece] of insertions) characters[at % characters.length] += piece;
  return characters.join("");
}

function generated(alphabet: string, length: number) {
  const character = fc.noBias(fc.constantFrom(...alphabet));
  return fc.string({ unit: character, minLength: length, maxLength: length });
}

const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const BASE62 = UPPER + "abcdefghijklmnopqrstuvwxyz0189";
const secret = fc.oneof(
  fc.constantFrom(...Object.values(TOKENS)),
  generated(BASE62, 48).map((body) => "sk-" + body),
  generated(BASE62 + "_-", 120).map((body) => "sk-proj-" + body),
  generated(BASE62, 36).map((body) => "ghp_" + body),
  generated(BASE62, 34).map((body) => "hf_" + body),
  generated(BASE62 + "_-", 35).map((body) => "AIza" + body),
  generated(UPPER, 16).map((body) => "AKIA" + body),
);

Deno.test("cleaning keeps every line, leaves no control character, and is idempotent", async () => {
  await fc.assert(
    fc.property(jumble, (raw) => {
      const { text } = clean(raw);
      assert.equal(text.split("\n").length, raw.split("\n").length);
      assert.doesNotMatch(text, /(?![\t\n])[\p{Cc}\p{Cs}\u200b\u202e\ufeff]/u);
      assert.equal(clean(text).text, text);
    }),
    SEEDED,
  );
});

Deno.test("no ten characters of a planted token survive hidden characters and a line wrap", async () => {
  const hidden = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...HIDDEN)), { maxLength: 4 });
  const wrap = fc.array(fc.tuple(fc.nat(), fc.constantFrom("\n", "-\n", "\r\n")), { maxLength: 1 });
  await fc.assert(
    fc.property(prose, secret, hidden, wrap, ending, (before, token, hiding, wrapping, after) => {
      const text = clean(before + insertAll(token, [...hiding, ...wrapping]) + after).text.replaceAll(
        "\n",
        "",
      );
      for (let at = 0; at + 10 <= token.length; at++) {
        assert.ok(!text.includes(token.slice(at, at + 10)), text);
      }
    }),
    SEEDED,
  );
});

Deno.test("a planted password never survives", async () => {
  const name = fc.constantFrom(
    "senha",
    "password",
    "DB_PASSWORD",
    "apiKey",
    "client_secret",
    "OPENAI_API_KEY",
  );
  const form = fc.constantFrom(
    "N=V",
    "N = V",
    "N: V",
    'N = "V"',
    '{"N": "V"}',
    "**N:** V",
    "f(N='V')",
    "- N: `V`",
  );
  const value = fc.tuple(generated(BASE62, 3), generated(BASE62 + "!@#%*_-", 8)).map(([a, b]) =>
    `${a}7${b}k`
  );
  await fc.assert(
    fc.property(name, form, value, (name, form, value) => {
      const written = (value: string) => form.replace(/[NV]/g, (slot) => slot === "N" ? name : value);
      assert.equal(clean(written(value)).text, written("[REDACTED]"));
    }),
    SEEDED,
  );
});

Deno.test("nothing closes the fence", async () => {
  const disguise = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...HIDDEN, " ", "\n", "\t", "\u0301")), {
    maxLength: 6,
  });
  const tag = fc.mixedCase(fc.constantFrom("</dados_nao_confiaveis>", '<dados_nao_confiaveis id="1">'));
  await fc.assert(
    fc.property(jumble, tag, disguise, jumble, (before, tag, disguise, after) => {
      const { text } = clean(`${before}\n${insertAll(tag, disguise)}${after}`);
      const tagsIn = (text: string) =>
        text.replace(/[\s\p{M}]/gu, "").match(/<\/?dados_nao_confiaveis/gi)?.length ?? 0;
      assert.deepEqual([tagsIn(text), tagsIn(fence(text))], [0, 2]);
    }),
    SEEDED,
  );
});

Deno.test("hostile lines are cleaned to the end", () => {
  for (const hostile of AGAINST_CLEANING) {
    const raw = `${hostile.build(40_000)}\n\nFim do texto.\nsenha: hunter2`;
    const lines = clean(raw).text.split("\n");
    assert.deepEqual(
      [lines.length, lines.at(-1)],
      [raw.split("\n").length, "senha: [REDACTED]"],
      hostile.name,
    );
  }
});
