import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { refuse } from "../core/refusal.ts";
import { mustBeWithin } from "./limit.ts";

/** Runs `work`, and turns a failure of the file system into a refusal that names the file. */
export function onDisk<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { errno, code } = error as NodeJS.ErrnoException;
    const cause = code === "EISDIR" ? "this is a folder, not a file" : errno && getSystemErrorMap().get(errno)?.[1];
    if (!cause) throw error;
    return refuse(`${path}: ${cause}.`);
  }
}

export const bytesAt = (path: string, most: number): Buffer =>
  onDisk(path, () => {
    mustBeWithin(path, statSync(path).size, most);
    return readFileSync(path);
  });
