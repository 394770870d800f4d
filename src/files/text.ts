import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Bytes as text, by the Encoding Standard: a byte order mark decides, and what is not UTF-8 is Windows' own. */
export function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}

/** For a file that is read in pieces, which can be cut at its punctuation in any other encoding. */
export const withoutUtf16 = (bytes: Uint8Array): Uint8Array =>
  getBOMEncoding(bytes)?.startsWith("utf-16") ? new TextEncoder().encode(textOf(bytes)) : bytes;
