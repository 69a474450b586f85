import { PRODUCT_NAME } from "./product.ts";

/** Stdout carries the protocol, so everything else goes to stderr. */
export function logFault(what: string, error: unknown): void {
  console.error(`${PRODUCT_NAME}: ${what}:`, error);
}
