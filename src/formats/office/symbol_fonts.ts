/** What the Symbol font draws for the codes 0x20-0x7E and 0xA0-0xFE. */
const SYMBOL_LOW =
  " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH =
  "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭";
/** The arrows that AutoCorrect inserts, and ticks. The rest of Wingdings is ornament. */
const WINGDINGS: Readonly<Record<number, string>> = {
  0xdf: "←",
  0xe0: "→",
  0xe1: "↑",
  0xe2: "↓",
  0xe7: "⇐",
  0xe8: "⇒",
  0xef: "⇐",
  0xf0: "⇒",
  0xf3: "⇔",
  0xfb: "✗",
  0xfc: "✓",
};

/**
 * Text as it looks in its font. In Symbol, `a` is α and `£` is ≤, stored as they are or moved to U+F0xx.
 * PowerPoint names a separate font, `symbolFont`, for the moved ones.
 */
export function asDrawn(text: string, font: string | undefined, symbolFont = font): string {
  const drawn = font === "Symbol" ? text.replace(/[!-~¡-þ]/g, (sign) => symbol(sign.charCodeAt(0))) : text;
  return drawn.replace(/[\uf020-\uf0fe]/g, (sign) => {
    const code = sign.charCodeAt(0) - 0xf000;
    if (symbolFont === "Symbol") return symbol(code);
    return symbolFont?.startsWith("Wingdings")
      ? (symbolFont === "Wingdings" && WINGDINGS[code]) || "•"
      : sign;
  });
}

function symbol(code: number): string {
  return (code < 0xa0 ? SYMBOL_LOW[code - 0x20] : SYMBOL_HIGH[code - 0xa0]) ?? " ";
}
