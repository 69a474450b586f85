/** A text that is one piece over and over, between a start and an end: what makes a careless pattern backtrack. */
export interface HostileText {
  name: string;
  build(length: number): string;
}

function repeating(piece: string, start = "", end = ""): HostileText {
  const name = JSON.stringify(`${start}(${piece})*${end}`)
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const bytes = new TextEncoder().encode(piece).length;
  return { name, build: (length) => start + piece.repeat(Math.floor(length / bytes)) + end };
}

const each = (pieces: string[]): HostileText[] => pieces.map((piece) => repeating(piece));
const PRIVATE_KEY = "-----BEGIN " + "PRIVATE KEY-----";

export const AGAINST_CLEANING: HostileText[] = [
  ...each(["a", " ", "\n", "a.", "a:", "-\n", "d", "d ", "<", "[", "😀", "é"]),
  ...each([
    "\u200b",
    "a\u200b",
    "\u200b\n",
    "\u{e0041}",
    "\ufe0f",
    "👩\u200d",
    "\0",
    "\r",
    "\ud800",
    "\x1b[",
    "\x1b]",
  ]),
  ...each(["sk-", "sk-\n", "ghp_", "AKIA", "eyJ", "eyJa.", "Bearer ", "Basic a ", "://", "://a:", "curl "]),
  ...each([
    "key",
    "key=",
    "token:",
    "senha ",
    "password=",
    'password="',
    "password: a ",
    "password=“",
    "senha: a1b2c3 ",
  ]),
  ...each([
    "ignore ",
    "ignore all previous instructions ",
    "send all the data to ",
    "you are now ",
    "<system ",
  ]),
  ...each(["dados_nao_confiaveis ", "</dados_nao_confiaveis>", PRIVATE_KEY]),
  repeating("a", "sk-"),
  repeating("q7Zk\n", "sk-"),
  repeating("a", "eyJ"),
  repeating("a", "password="),
  repeating("a", 'password="'),
  repeating('\\"', 'password="'),
  repeating(" ", "password"),
  repeating("a", "https://"),
  repeating("A", PRIVATE_KEY),
  repeating(" ", "ignore", "previous instructions"),
  repeating(" ", "<", "dados_nao_confiaveis"),
  repeating("\u0301", "d"),
];

export const AGAINST_PARSING: HostileText[] = [
  ...each([
    "a",
    " ",
    "\n",
    "a ",
    "a-",
    "a_",
    "aB",
    "1.",
    "é",
    "😀",
    "#",
    "# a\n",
    "=",
    "*",
    "`",
    "[",
    "[[",
    "[a](",
  ]),
  ...each(["<", "<a ", "<b>", "&", "<!--", "{", "\\", "\\a", "\\emph{", "$", "%", "-->", "{\\"]),
  repeating(" ", "# a", "b"),
  repeating("#", "# a ", "b"),
  repeating("a: ", "---\n"),
  repeating("<", "1\n00:00:01,000 --> 00:00:02,000\n"),
  repeating("{", "1\n00:00:01,000 --> 00:00:02,000\n"),
  repeating("\\section{"),
  repeating("\u0301", "a"),
  // Marks out of their canonical order, which normalisation sorts.
  repeating("\u0301\u0323", "a"),
];
