import { refuse } from "../core/refusal.ts";
import { figure } from "../core/words.ts";

export const MIB = 2 ** 20;

export function mustBeWithin(name: string, bytes: number, most: number): void {
  if (bytes > most) refuse(`${name}: the file is past the limit of ${most / MIB} MiB.`);
}

/** Refuses text that would take too much memory to parse, by counting the marks that part its values. */
export function mustHaveAtMost(most: number, marks: RegExp, text: string, what: string): void {
  let found = 0;
  for (const search = new RegExp(marks, "g"); search.test(text); ) {
    if (++found > most) refuse(`The file is past the limit of ${figure(most)} ${what}.`);
  }
}
