import { refuse } from "../core/refusal.ts";

export function mustBeWithin(name: string, bytes: number, most: number): void {
  if (bytes > most) refuse(`${name}: the file is past the limit of ${most / 2 ** 20} MiB.`);
}
