import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { linkRows } from "../../src/formats/pictures/ocr/rows.ts";
import { textOf } from "../../src/formats/pictures/words.ts";
import { censorRecognised } from "../../src/safety/censor.ts";

/** As recognition gives them: one column after the other. */
const read = (...columns: string[][]) =>
  linkRows(columns.flatMap((texts, column) =>
    texts.map((line, row) => ({
      words: line.split(" ").map((text, at) => {
        const [left, top] = [100 * column + 10 * at, 10 * row];
        return { text, box: { left, top, right: left + 8, bottom: top + 8 } };
      }),
    }))
  ));
const censored = (...columns: string[][]) => censorRecognised(read(...columns)).lines.map(textOf);
const digests = (encoding) =>
  ["a", "b", "c"].map((seed) => createHash("sha384").update(seed).digest(encoding));

Deno.test("a password in a URL is covered however the URL was misread", () => {
  for (
    const login of [
      "://ana:7N2kHD9FSUuEQdb.example.org/loja",
      "://ana:7N2kHD9FSUuE0cache",
      ": //ana:7N2kHD9FSUuE@cache",
      ": // ana :7N2kHD9FSUuE@cache",
      "://ana:7N2 kHD9FSUuEQcache:6379",
      "://ana:12 34yw7Cd337@cache",
      "://ana:suporte2024Qcache",
      "://ana:portugal77Qcache/loja",
      ":// ana: TkvkkexUXXsZgcache :6379/0",
    ]
  ) assert.deepEqual(censored([`redis${login}`]), ["redis://ana:[REDACTED]"]);
});

Deno.test("a port is not taken for a password", () => {
  const lines = [
    "http://localhost:8O80/api/alunos",
    "http://localhost:8080?pagina=primeira",
    "GET http://localhost:3000 200ms",
    "jdbc:sqlserver://localhost:1433;databaseName=loja",
    "docker://postgres:16-alpine",
    "http://localhost:portNumber/loja",
    "file://C:\\Users\\ana\\mc202\\aula01.pdf",
  ];
  assert.deepEqual(censored(lines), lines);
});

Deno.test("what stands to the left of a password does not hide it", () => {
  const netrc = ["machine example.org", "login ana", "password Xk29fjqPw71m"];
  for (const left of [["1", "2", "3"], ["src", "main.py", "tests"]]) {
    const { lines, covers } = censorRecognised(read(left, netrc));
    assert.match(textOf(lines.at(-1)), /password \[REDACTED\]$/);
    assert.equal(covers.length, 1);
  }
  assert.deepEqual(censored(["config.yml 4 password = girassol"]), ["password = [REDACTED]"]);
});

Deno.test("a private key is covered even if its markers were dropped, and hashes and links are not", () => {
  const key = digests("base64").map((line) => `${line.slice(0, 30)} ${line.slice(30)}`)
    .toSpliced(1, 0, "MOB JINX GYPSY Bawe RSS");
  const { lines, covers } = censorRecognised(read(["$ cat chave.pem", ...key]));
  assert.deepEqual(lines.map(textOf), ["$ cat chave.pem", ...key.map(() => "[REDACTED]")]);
  assert.equal(covers.length, key.length);
  for (const plain of [digests("hex"), digests("base64url").map((id) => `https://example.org/d/${id}`)]) {
    assert.deepEqual(censored(plain), plain);
  }
});

Deno.test("the rest of a wrapped key is covered, and the code after it is not", () => {
  const [first, second] = digests("base64url");
  const code = "x1 = (-b + raizQuadrada(d)) / calcularMediaPonderada(n1, n2)";
  assert.deepEqual(
    censored([`CHAVE=sk-proj-${first}`, `é${second.slice(0, 20)} ${second.slice(20)}`, code]),
    ["CHAVE=[REDACTED]", "[REDACTED]", code],
  );
});

Deno.test("the short last line of a private key is covered", () => {
  const body = digests("base64");
  for (const end of [["Knw+FQ=="], ["tRBsg,"], ["Za iH vZ", "-- END PRIVATE KEY--"]]) {
    const lines = censored([...body, ...end, "$ ls documentos"]);
    assert.deepEqual(lines.slice(0, 4), Array(4).fill("[REDACTED]"));
    assert.equal(lines.at(-1), "$ ls documentos");
  }
});

Deno.test("a key on a line of its own is covered near a secret or under its label, and the label stays", () => {
  // Recognition has turned some of its digits into letters.
  const key = "TEzxsiDgosf7G630+P3POFK9UDZNVINIMIUdzhro+";
  const id = `AKIA${digests("hex")[0].slice(0, 16).toUpperCase()}`;
  for (const above of [[id, "region: sa-east-1"], [id, "Secret access key"], ["Secret access key"]]) {
    assert.deepEqual(censored([...above, key]).slice(-2), [above.at(-1), "[REDACTED]"]);
  }
  for (const label of ["SECRET_KEY", "client_secret", "accessToken:", "API key", "Chave de API"]) {
    assert.deepEqual(censored([label, key]), [label, "[REDACTED]"]);
  }
  assert.deepEqual(censored(["Codificado em base64", key]), ["Codificado em base64", key]);
});

Deno.test("the short tail of a wrapped token is covered, and a word after a key is not", () => {
  const [first, second] = digests("base64url");
  const start = `CHAVE=sk-proj-${first}`;
  assert.deepEqual(censored([start, "43dpnrc"]), ["CHAVE=[REDACTED]", "[REDACTED]"]);
  assert.equal(censored([start, "python3"]).at(-1), "python3");
  assert.equal(censored([start, second, "exit"]).at(-1), "exit");
  assert.deepEqual(censored(['password="Xk29fjq1"', "10ms", "20ms", "50ms"]).slice(2), ["20ms", "50ms"]);
});

Deno.test("calls and file names stay under a line that speaks of tokens", () => {
  for (
    const line of [
      "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, w, h);",
      "userRepo.findByCpfAndIdNotInOrderByIdAsc(cpf);",
      "MC202/Lab03/TAD_Fila/src/FilaDeInt.c",
      "Aula_03_BD_SQL_DDL_e_DML_Parte_II.pdf",
    ]
  ) assert.equal(censored(["O lexer devolve um token", line])[1], line);
});

Deno.test("paths, hashes and long numbers stay, also beside a password or a lecture on keys", () => {
  const lines = [
    "build/x86_64/CMakeFiles/main2/src/ArvoreAVL/rotacaoDupla_cpp",
    "build/x86_64/CMakeFiles/main2/src/ArvoreB/splitNode32_cpp",
    "src/main/java/br/ufmg/dcc/tp2/AlunoDAOImpl/JdbcTemplateConfig",
    "2024-03-11T10:32:11Z",
    "commit 86f7e437faa5a7 fcel5dlddcbIeaeaea377667b8",
    "build/x86_64/CMakeFiles/main2.dir/src/HashMap/sha256Utils.cpp.o",
    "ISBN 978-85-352-3699-6",
    ...digests("hex"),
  ];
  for (const first of ["RSA: PUBLIC KEY e PRIVATE KEY", 'password = "Xk29fjqPw71m"']) {
    assert.deepEqual(censored([first, ...lines]).slice(1), lines);
  }
});

Deno.test("two lists side by side are not read as a table", () => {
  const [left, right] = [["a) doze", "b) treze", "c) vinte"], ["a) azul", "b) verde", "c) preto"]];
  assert.deepEqual(censored(left, right), [...left, ...right]);
});
