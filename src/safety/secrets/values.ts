import { type Certainty, isPasswordName, type Name } from "./names.ts";
import { isPlaceholder, isRandom, isSecretPhrase, isWordy, wordsOf } from "./shapes.ts";

/**
 * `quoted` and `setting` (`NAME=value`, a URL's query, a flag) are literals for sure. `alone` is a word that ends
 * its line in what may be YAML or a note. `inline` may as well be code or the start of a sentence.
 */
export type Written = "quoted" | "setting" | "alone" | "inline";

const SECRET_WORD = /pass|pwd|senha|secret|segredo|token|key|chave/i;
const ENDS_AS_NAME =
  /(?:^|[_.-]|[a-z\d](?=[A-Z][a-z]))(?:[Pp]ass(?:word|wd|phrase)?|[Pp]wd?|[Ss]enha|[Tt]oken|[Kk]ey|[Cc]have|PASSWORD|SENHA|TOKEN|KEY|SECRET)\d?$/;
const EXPRESSION =
  /^[!&*@$+-]{0,2}[A-Za-z_$][\w$]*(?:[([<]|[?!]?\.[A-Za-z_#]|::|->)|^[()[{/\\~<`]|^\.{1,2}\//;
const PATH = /^(?:\.{0,2}\/[\w.-]+\/|\.\/|~\/)|\.(?:pem|key|json|txt)$/;
/** Names with digits that are no passwords. */
const TECHNICAL = new RegExp(
  `^(?:${
    [
      String.raw`(?:u?int|float|bytes|char|varchar|[uif])(?:8|16|32|64|128|255|256)(?:_t|array)?`,
      String
        .raw`(?:scram-)?(?:sha|aes|rsa|hs|rs|es)[-_]?(?:1|128|256|384|512|2048|4096)(?:[-_]?(?:gcm|cbc|hash|hex))?`,
      String
        .raw`md5|utf-?8|base64(?:url)?|argon2(?:i?d|i)?|pbkdf2|oauth2|ed25519|x509|wpa2|ipv[46]|(?:rfc|iso|pkcs)-?\d+`,
      String.raw`\d+-?(?:px|ms|bits?|bytes|chars?|caracteres|dias|days)`,
    ].join("|")
  })$`,
  "i",
);

/** Types, keywords, everyday variables, and what a specification says of a password. */
const NOT_A_VALUE = new RegExp(
  `^(?:${
    `secreta confidential string str text texto char varchar bytes int integer inteiro number bool boolean any unknown object buffer never void
    cadeia caractere literal null none nil undefined true false yes no sim n[aã]o nenhuma? empty vazi[ao] blank required
    optional obrigat[oó]ri[ao] opcional hash hashed encrypted criptografad[ao] cifrad[ao] hidden ocult[ao] masked
    bcrypt scrypt plain plaintext inv[aá]lid[ao]? v[aá]lid[ao]? incorrect incorret[ao] correct corret[ao] wrong errad[ao]
    forte frac[ao] strong weak same mesma default unset value valor input entrada data dados result resultado response
    resposta line linha args self this await new function lambda return nova atual digitada tentativa attempt guess
    candidate stored provided enabled disabled include omit same-origin write read inherit`.split(/\s+/).join(
      "|",
    )
  })$`,
  "i",
);

export function isSecretValue(value: string, written: Written, name: Name, certainty: Certainty): boolean {
  const isGenerated = isRandom(value);
  if (certainty === "possible" && !isGenerated || isPlaceholder(value)) return false;
  const isLiteral = written === "quoted" || written === "setting";
  if (isGenerated && (isLiteral || !EXPRESSION.test(value) || !value.split(".").every(isWordy))) {
    return true;
  }
  if (certainty === "possible" || TECHNICAL.test(value)) return false;
  if (PATH.test(value)) return false;
  if (written !== "quoted" && isCode(value, written)) return false;
  if (!isLiteral && isNumberedConstant(value, name)) return false;
  if (certainty === "likely") {
    return looksChosen(value, name) || isLiteral && saysSecret(value, written, name);
  }
  if (written === "quoted") return !isLabel(value, name);
  if (NOT_A_VALUE.test(value)) return false;
  if (written === "setting") return true;
  if (ENDS_AS_NAME.test(value) && !(written === "alone" && /\d$/.test(value))) return false;
  if (looksChosen(value, name) || /^(?=.*\d)(?=.*[a-z]).{8}/i.test(value)) return true;
  return written === "alone" && value.length >= 3 && !isTypeOrConstant(value);
}

/** Letters with digits or symbols, or a PIN: what people choose, and seldom a word or a variable. */
function looksChosen(value: string, name: Name): boolean {
  if (/^\d+$/.test(value)) return value.length >= (isPasswordName(name) ? 4 : 9);
  if (value.length < 6 || /\s/.test(value) || !/\p{L}/u.test(value) || ENDS_AS_NAME.test(value)) return false;
  if (isPasswordName(name)) return /\d|.[@#$%&*!]./.test(value);
  // Tokens and keys are also the stuff of parsers and maps, where `item2` or `h1.title` is an ordinary value.
  return /^[\w@#$%&*!+=-]+$/.test(value) && /\d{3}|\d[a-z]+\d/i.test(value);
}

function saysSecret(value: string, written: Written, name: Name): boolean {
  const isVariable = written === "setting" && /^[A-Z\d_]*TOKEN$/.test(name.prefix + name.keyword);
  return isVariable && value.length >= 8 || isSecretPhrase(value);
}

function isCode(value: string, written: Written): boolean {
  if (written === "setting") {
    return /^(?:os|process|env|config|settings|self|this|args)\.|^[\w.]+[([]["'$]|^[()[{`]|\(\)?$/.test(
      value,
    );
  }
  // `joao.silva2024` is a password, though it parses as a property.
  if (/^[A-Za-z]+\.[A-Za-z]*\d{2,}!?$/.test(value)) return false;
  return EXPRESSION.test(value) || /^[\w$]{1,3}[,;)}?|+=]/.test(value);
}

/** Text about a secret: a field's caption, a message, the name of a variable or header that holds it. */
function isLabel(value: string, name: Name): boolean {
  const letters = (text: string): string => text.replace(/[^a-z\d]/gi, "").toLowerCase();
  if (
    value.trim().length < 2 ||
    letters(name.prefix + name.keyword + name.suffix).endsWith(letters(value) || "-")
  ) {
    return true;
  }
  if (
    /^(?:string|number|boolean|text|required|none|null|undefined|true|false|Password|Senha|Token)$/.test(
      value,
    )
  ) return true;
  if (/^(?:https?:\/\/|\^.*\$$|required\|)/.test(value)) return true;
  if (/\d/.test(value) && !value.includes(" ")) return false;
  if (value.includes(" ")) {
    return /^\p{Lu}\p{Ll}* \p{Ll}.* |[:.?] ?$|^ /u.test(value) ||
      /\b(?:password|senha|key|chave|token)\b/i.test(value) && !/^(?:my|minha|meu) /i.test(value);
  }
  return /^(?:[A-Z]+_[A-Z_]+|[Xx]-[\w-]+|\w+:)$/.test(value) && SECRET_WORD.test(value);
}

/** A flag or an error code, such as `ER_PASSWORD_NO_MATCH = 1133`. */
function isNumberedConstant(value: string, { prefix, keyword, suffix }: Name): boolean {
  return /^0x[\da-f]{1,8}$/i.test(value) ||
    /^\d+$/.test(value) && /^(?:[A-Z]+_){3}/.test(prefix + keyword + suffix);
}

function isTypeOrConstant(value: string): boolean {
  const words = wordsOf(value);
  return !/^[\p{L}\d_!@#$%&*-]+$/u.test(value) || /^[A-Z]+_[A-Z_]+$/.test(value) ||
    words.length > 1 &&
      /^(?:str|string|type|field|input|object|like|bytes|array|hash|value|text|digitada)$/i.test(
        words.at(-1)!,
      );
}
