import { LIMITS } from "../core/limits.ts";
import { folded, tidyText } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";

export function titleFrom(typed: string): string {
  const title = tidyText(typed) || refuse("Give the campaign a name.");
  return title.length <= LIMITS.nameLength ? title : refuse(`A name can have ${LIMITS.nameLength} letters at most.`);
}

/**
 * A title that is not taken, so that a copy can be told from its original. What sets it apart comes first, since a
 * phone shows only the start of a title.
 */
export function distinctTitle(title: string, taken: readonly string[]): string {
  const known = new Set(taken.map(folded));
  for (let copy = 0; ; copy++) {
    const start = copy === 0 ? "" : copy === 1 ? "Copy of " : `Copy ${copy} of `;
    const next = (start + title).slice(0, LIMITS.nameLength).trimEnd();
    if (!known.has(folded(next))) return next;
  }
}
