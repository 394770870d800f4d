import { duration } from "../core/clock.ts";
import { groupIn, namesSaid } from "../core/subjects.ts";
import { capital, count, quoted, spoken } from "../core/words.ts";
import type { Entry } from "./store.ts";

/** What an entry did, in a few words for a game master, as when it is undone. */
export function summaryOf({ action, lines, changes }: Entry): string {
  const [, from, to] = changes.find(([path]) => String(path) === "minute") ?? [];
  // A wait's lines tell what happened meanwhile, and not that time passed.
  if (action.do === "wait" && to !== undefined) return `A wait of ${duration(Number(to) - Number(from))}.`;
  if (action.do === "note") return `The note ${quoted(action.text)}.`;
  if (action.do === "import") return `An import of ${count((action.characters as unknown[]).length, "character")}.`;
  const [first] = lines;
  if (!first) return `${capital(spoken(action.do))}.`;
  const others = groupIn(lines).filter((name) => name !== first.characters[0]);
  return others.length > 0 ? `${first.text} Also ${namesSaid(others)}.` : first.text;
}
