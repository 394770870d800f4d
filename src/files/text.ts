import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Bytes as text, by the Encoding Standard: a byte order mark decides, and what is not UTF-8 is Windows' own. */
export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
