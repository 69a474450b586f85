const MIXED = "q7Zk2Lm9Xw4Rt8Bv1Nc6Hy3Jd5Pf0GsUaEoKiTb";

/** Made-up characters that look generated. */
export function filler(length: number, alphabet = MIXED): string {
  return Array.from(
    { length },
    (_, index) => alphabet[(index * 7 + Math.floor(index / 13)) % alphabet.length],
  ).join("");
}

export const TOKENS = {
  openai: "sk" + "-" + filler(48),
  openaiProject: "sk" + "-proj-" + filler(40) + "_" + filler(30),
  anthropic: "sk" + "-ant-api03-" + filler(80),
  github: "gh" + "p_" + filler(36),
  githubFineGrained: "github" + "_pat_" + filler(22) + "_" + filler(59),
  aws: "AK" + "IA" + filler(16, "Q7ZK2LM4XW5RT6B"),
  google: "AI" + "za" + filler(35),
  googleOauth: "ya" + "29." + filler(60),
  slack: "xo" + "xb-" + filler(12, "4829175") + "-" + filler(24),
  huggingFace: "h" + "f_" + filler(34),
  jwt: "ey" + "J" + filler(33) + ".ey" + "J" + filler(50) + "." + filler(43),
};

export const KEY_BEGIN = "-----BEGIN RSA " + "PRIVATE KEY-----";
export const KEY_END = "-----END RSA " + "PRIVATE KEY-----";
export const KEY_LINES = ["MII" + filler(61), filler(70).slice(6), filler(75).slice(11), filler(22) + "=="];
