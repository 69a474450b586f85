import type { Message } from "./message.ts";

/** A failure that the caller can act on. Its text gives the cause and the next step. */
export class UserError extends Error {
  override readonly name = "UserError";

  /** `names` are file or stored content, such as candidate folders: they are cleaned and fenced when shown. */
  constructor(readonly text: Message, readonly names: readonly string[] = []) {
    super(text.en);
  }
}
