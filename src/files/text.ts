import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Bytes as text, by the Encoding Standard: a byte order mark decides, and what is not UTF-8 is Windows' own. */
export function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}
