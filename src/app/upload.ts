import { LIMITS } from "../core/limits.ts";
import { refuse } from "../core/refusal.ts";
import { mustBeWithin } from "../files/limit.ts";
import type { Service } from "./service.ts";

/** The most bytes for each method that takes a file. */
export const UPLOAD_LIMITS: Partial<Record<keyof Service, number>> = {
  createFromFile: LIMITS.exportBytes,
  readParty: LIMITS.importBytes,
};

export async function bytesOf(file: File, method: keyof Service): Promise<Uint8Array<ArrayBuffer>> {
  mustBeWithin(file.name, file.size, UPLOAD_LIMITS[method] ?? 0);
  // A browser will not read a file that has changed since it was chosen.
  const buffer = await file
    .arrayBuffer()
    .catch(() => refuse(`${file.name} has changed or gone since it was chosen. Choose it again.`));
  return new Uint8Array(buffer);
}
