/** The words of a name in any style: `dbPassword2` gives db, Password, 2. */
export function wordsOf(name: string): string[] {
  return name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
}

/** Whether it reads as words that someone typed, such as `next_token` or `RandomForest2`. */
export function isWordy(text: string): boolean {
  const words = wordsOf(text.slice(0, 80));
  const numbers = words.filter((word) => /\d/.test(word));
  const odd = words.filter((word) => /^[a-z]$|^[^aeiouy\d]+$/i.test(word));
  return numbers.length <= 1 && odd.length * 3 <= words.length && words.every(isSayable);
}

function isSayable(word: string): boolean {
  if (/[^aeiouy\d]{6}|\d{5}|[aeiouy]{5}/i.test(word)) return false;
  if (word.length < 16) return true;
  const vowels = word.replace(/[^aeiou]/gi, "").length / word.length;
  return vowels >= 0.3 && vowels <= 0.6;
}

/** Whether it looks generated: long, in one piece, and not made of words. */
export function isRandom(text: string): boolean {
  if (text.length < 16 || !/^[\w+/.:~-]+={0,2}$/.test(text) || isWordy(text)) return false;
  if (/^[\da-f-]{32,}$/i.test(text)) return /[a-f]/i.test(text);
  return text.split(/[_.:/-]/).some((part) => part.length >= 12 && /[a-z]/i.test(part) && !isWordy(part));
}

/** `$KEY`, `${KEY}`, `{{ key }}`, `<key>`, `%s`, `****`: a hole where the secret will go. */
export function isTemplate(value: string): boolean {
  return /^(?:\$[A-Z_][A-Z_\d]*$|\$[a-z_][a-zA-Z_]*$|\$\d$|\$env:|%\w+%$|%\(?\w*\)?s$|<[^>]*>?$|\[[^\]]*\]?$)/
    .test(value) ||
    /\$[{(]|\{\{|#\{|^\{[\w.:[\]'"()]*\}?$|\[REDACTED/.test(value) ||
    /^(?:\w{1,8}[-_]){0,2}[x*•.…_#?-]*$/i.test(value) || /(?:\.\.\.|…)$/.test(value);
}

const STAND_IN = /^(?:your|sua|seu|insert|insira|enter|digite|coloque|cole|paste|replace|substitua)$/i;

/** A template, or words that tell the reader what to put there. */
export function isPlaceholder(value: string): boolean {
  if (isTemplate(value)) return true;
  if (/\d/.test(value)) return false;
  const words = wordsOf(value);
  return words.length > 1 && (STAND_IN.test(words[0]) || /^(?:here|aqui)$/i.test(words.at(-1)!)) ||
    /^(?:placeholder|redacted|todo|tbd|your[a-z]{0,20}(?:password|secret|token|key|here)|suasenha)$/i.test(
      value,
    );
}

/** A made-up value that says what it is, such as `my-secret-token`. */
export function isSecretPhrase(value: string): boolean {
  return /^[a-z-]{10,80}$/.test(value) && /secret|segredo/.test(value);
}
