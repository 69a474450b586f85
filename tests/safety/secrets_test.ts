import assert from "node:assert/strict";
import { clean } from "../../src/safety/clean.ts";
import { filler, KEY_BEGIN, KEY_END, KEY_LINES, TOKENS } from "./fake_secrets.ts";

/** In each case the part between « and » is the secret. */
function assertMasks(cases: string[]) {
  const masked = (text: string) =>
    text.replace(/«([^»]*)»/g, (_, secret) => secret.replace(/[^\n]+/g, "[REDACTED]"));
  assert.deepEqual(cases.map((text) => clean(text.replace(/[«»]/g, "")).text), cases.map(masked));
}

const lines = (text: string) =>
  text.trim().split("\n").map((line) => line.trim().replaceAll("⏎", "\n").replaceAll("´", "`"));

Deno.test("tokens are masked wherever they stand", () => {
  for (const token of Object.values(TOKENS)) {
    assertMasks([
      `«${token}»`,
      `Use «${token}». Depois, saia.`,
      `f("«${token}»")`,
      `"a\\n«${token}»"`,
      `${"x".repeat(190)}«${token}»`,
      `«${token}»\nPróxima linha`,
      `«${token}»\nnpm install`,
      `«${token}»\nOTHER_NAME=1`,
      `«${token}»\n2024-05-01 reunião`,
      `«${token}»\n«${token}»`,
    ]);
  }
});

Deno.test("a token may be wrapped at any character", () => {
  for (const token of Object.values(TOKENS)) {
    for (let at = 1; at <= token.length - 10; at++) {
      assertMasks(
        ["\n", "-\n", "\n    "].map((wrap) => `Use «${token.slice(0, at)}${wrap}${token.slice(at)}» aqui`),
      );
    }
  }
});

Deno.test("a prefix may be parted by the blank line between two pages", () => {
  assertMasks([`Use «gh\n\np_${filler(36)}» aqui`]);
});

Deno.test("short and lazily made tokens are masked too", () => {
  assertMasks([
    "«sk" + "-abc123def456ghi789»",
    "«sk" + "-test-1234567890abcdef»",
    `«sk-${"a".repeat(40)}»`,
    `«hf_${"A".repeat(34)}»`,
    `«ghp_${"b".repeat(30)}»`,
    "«xo" + "xb-1234567890-abcdefghij»",
  ]);
});

Deno.test("headers and URLs keep all but the credential", () => {
  assertMasks([
    `Authorization: Bearer «${filler(30)}»`,
    `curl -H "Authorization: Bearer «abc123def456»" https://example.com`,
    `Authorization: Bearer\n«${filler(30)}»`,
    `Authorization: Basic «${btoa("ana:" + "hunter22")}»`,
    `https://«${filler(40)}»@example.com/repo.git`,
    `https://example.com/v1?key=«${filler(32)}»&q=1`,
    ...lines(`
      postgres://ana:«hunter2»@localhost:5432/db
      mongodb+srv://ana:«p@ss»@example.com/db?email=a@example.com
      redis://:«batata»@localhost
      mysql://root:«ab/cd»@localhost/db
      mysql://root:«123456»@localhost/db
      postgres://ana:«hun⏎ter2»@localhost
      https://example.com/?user=ana&password=«batata»&x=1
      Server=db;User Id=sa;Password=«batata»;Encrypt=true
      curl -u ana:«hunter2» https://example.com
    `),
  ]);
});

Deno.test("assigned values are masked, and their names stay", () => {
  assertMasks(lines(String.raw`
    senha: «hunter2»
    senha: «batata»
    senha: «1234»
    Senha: «Tr0ub4dor&3» (trocar depois)
    senha = «hunter2»
    senha=«hunter2»
    senha: «senha123»
    senha: «joao.silva2024»
    senha: «coração123»
    senha: «minha_senha_forte»
    usuário: ana, senha: «hunter2», porta: 22
    **Senha:** «hunter2»
    - **Senha**: ´«batata»´
    Senha: **«hunter2»**
    Senha do wifi: «casa2024»
    Senha (admin): «casa2024»
    Minha senha é «hunter2».
    A senha do banco é «casa2024»
    Senha:⏎«hunter2»
    Senha: “«batata frita»”
    | senha | «hunter2» |
    Chave da API: «abc123def»
    API key: «abc123def»
    password = "«abc123»"
    password = "«correct horse battery staple»"
    password = '«a\'b c»'
    password = «supersecret»
    password: «P@ssw0rd!»
    password: «supersecret» # temporary
    password: |⏎  «hunter2»⏎user: ana
    password = """«hunter2»"""
    password = "«hun⏎ter2»"
    password = "«hunter2»⏎x = "a b"
    password = b"«abc»"
    {"user":"ana","password":"«batata»","port":1}
    "{\"password\": \"«batata»\"}"
    DB_PASSWORD=«batata»
    POSTGRES_PASSWORD=«password»
    DB_PASS=«a$b(c;d»
    PGPASSWORD=«batata» psql
    export OPENAI_API_KEY=«abcdefgh»
    SECRET_KEY = '«django-insecure-a#b$c»'
    JWT_SECRET=«my_jwt_secret»
    GITHUB_TOKEN=«abcdefghij»
    DB_PASSWORD_PROD="«batata»"
    aws_secret_access_key = «${filler(20)}/${filler(19)}»
    api_key = «${filler(40)}⏎${filler(20)}»
    spring.datasource.password=«batata»
    ENV DB_PASSWORD «batata»
    #define WIFI_PASSWORD "«batata»"
    mysql --password=«batata» db
    tool --password «hunter2» db
    const apiKey = "«abc»";
    const apiKey: string = "«abc123»";
    const apiKey =⏎  "«abc123»";
    const token = "«abc123»";
    token: «${filler(24)}»
    x-api-key: «abc123def»
    client_secret: '«batata»',
    password: str = "«batata»"
    var password string = "«batata»"
    password := "«batata»"
    let password: &str = "«batata»";
    char senha[20] = "«batata»";
    String senhaCorreta = "«1234»";
    senha <- "«batata»"
    $senha = '«batata»';
    'password' => '«batata»',
    connect(user="ana", password="«batata»")
    os.environ["OPENAI_API_KEY"] = "«abc»"
    os.getenv("DB_PASSWORD", "«batata»")
    process.env.JWT_SECRET || "«batata»"
    define('DB_PASSWORD', '«batata»');
    user.setPassword("«hunter2»");
    <password>«batata»</password>
    CREATE USER ana WITH PASSWORD '«hunter2»';
    print("senha: «hunter2»")
    senha: «123»
    senha: «password1»
    senha - «hunter2»
    senha:: «hunter2»
    Senha de acesso = «abc12345»
    1. **Senha do servidor:** «batatafrita»
    Anotei aqui a senha: «Batatafrita»
    <b>Senha:</b> «hunter2»
    password: Annotated[str, Field()] = "«batata»"
    Authorization: Bearer «abc.def.ghi»
    mysql -u root -p«batata» loja
    DriverManager.getConnection(url, "root", "«batata»");
    senha: «hunter2»⏎linha2024
  `));
});

Deno.test("code, placeholders and prose stay as they are", () => {
  const ordinary = lines(String.raw`
    apiKey = process.env.KEY
    const apiKey = process.env.OPENAI_API_KEY ?? "";
    api_key=os.environ["OPENAI_API_KEY"]
    API_KEY=os.getenv("API_KEY")
    password = input("Password: ")
    senha = input('Digite a senha: ') + 'x'
    print("Senha: " + senha + "!")
    printf("Senha: %s\n", senha);
    print(f"Senha: {senha}")
    cout << "Senha: " << senha << "\n";
    if senha == "1234":
    if (senha != senha2) {
    if not senha:⏎    return
    senha = senha2
    senha = nova_senha
    self.password = password
    this.senha = senha;
    login(user=user, password=pw)
    f(⏎    password=chosen⏎)
    { password: hashedPassword }
    {⏎  password: chosen⏎}
    password: req.body.password,
    password: string
    password?: string;
    password: SecretStr
    password: Optional[str] = None
    def login(user: str, password: str) -> bool:
    senha VARCHAR(255) NOT NULL,
    password = ""
    password = None
    password: "Password",
    senha: "Digite sua senha"
    PASSWORD = "password"
    type={visible ? "password" : "text"}
    <input type="password" name="password" id="senha1">
    <label>Senha: <input name="senha"></label>
    PASSWORD_MIN_LENGTH = 1024
    password_file = "secrets1.txt"
    tamanho_senha = 1000
    API_KEY_HEADER = "X-Api-Key"
    token = next_token
    token = tokens[i + 1]
    token = "IDENTIFIER"
    token: "uint32"
    TOKEN_PLUS = '+'
    pad_token = "[PAD]"
    max_tokens=4096
    Token: NUMBER
    tokenizer = "bert-base-uncased"
    key = "item123"
    chave = 42
    Chave secreta: simétrica
    PWD=/home/ana
    uri.replace(/(proxyPassword=)([^&]+)/gi, "")
    ER_PASSWORD_NO_MATCH = 1133;
    exports.MD5Password = MD5Password;
    META_KEY = "io.modelcontextprotocol/related-task"
    /OLDPWD|OPTERR|PS1|PWD|RANDOM123|/
    ASIA⏎EUROPE⏎AMERICA⏎AFRICA⏎OCEANIA
    sk-learn⏎numpy⏎pandas⏎matplotlib
    mysql -u root -p loja
    chave: valor
    resenha: ótima
    bypass = "abc123"
    OPENAI_API_KEY=your-api-key-here
    OPENAI_API_KEY=sk-...
    API_KEY=<sua chave>
    api_key = "SUA_CHAVE_AQUI"
    DB_PASSWORD=$DB_PASSWORD
    password: ${"$"}{{ secrets.PASSWORD }}
    senha: ********
    DB_PASSWORD=⏎DB_USER=ana
    Authorization: Bearer <token>
    Authorization: Bearer YOUR_ACCESS_TOKEN
    Bearer authentication uses a token.
    postgres://ana:$PASSWORD@localhost
    http://localhost:3000/@ana
    https://example.com:8080⏎ana@example.com
    ssh://git@example.com:22/repo
    A senha deve ter 8 caracteres.
    Senha: deve ter pelo menos 8 caracteres
    Senha: obrigatória
    Password: a secret that only the user knows.
    The commonest password is 123456.
    A senha é criptografada com SHA256.
    O segredo: praticar
    sk-learn-pipeline-with-cross-validation
    #sk-container-id-1 div.sk-toggleable__content
    task-9f8e7d6c5b4a39281706f5e4d3c2b1a0
    hf_hub_download(repo)
    sk-learn⏎RandomForestClassifier
    commit 9f8e7d6c5b4a39281706f5e4d3c2b1a09f8e7d6c
    if (pem.startsWith("${KEY_BEGIN}") && pem.endsWith("${KEY_END}")) {
  `);
  assert.deepEqual(ordinary.map((text) => clean(text)), ordinary.map((text) => ({ text, alerts: [] })));
});

Deno.test("private keys are masked line by line", () => {
  const block = [KEY_BEGIN, ...KEY_LINES, KEY_END];
  assertMasks([
    `antes\n«${block.join("\n")}»\ndepois`,
    `{"pem": "«${block.join("\\n")}»\\n"}`,
    `«${block.slice(0, -1).join("\n")}»\nO arquivo foi cortado aqui.`,
    `«${[KEY_BEGIN, "Proc-Type: 4,ENCRYPTED", "", ...KEY_LINES, KEY_END].join("\n")}»`,
    `«${block.join("\n").replaceAll("-----", "—–")}»`,
    `«${KEY_BEGIN}\nabc\n${KEY_END}»`,
  ]);
});
