import type * as z from "zod";
import { differences, differencesSaid } from "../differences.ts";
import type { Sheet } from "../sheet.ts";
import { list } from "../words.ts";

/** An edit in sentences. Names, hiding and secrets have their own, and the other fields are listed. */
export function editsSaid(before: Sheet, after: Sheet, schema: z.ZodObject): string[] {
  const { name, hidden, secrets = [] } = after;
  const { secrets: earlier = [] } = before;
  const kept = secrets.filter((secret) => !earlier.includes(secret));
  const told = earlier.filter((secret) => !secrets.includes(secret));
  const others = differences({ ...before, name, hidden, secrets }, { ...after, secrets }, schema);
  return [
    name !== before.name && `renames ${before.name} to ${name}`,
    hidden && !before.hidden && `hides ${name} from the players`,
    !hidden && before.hidden && `shows ${name} to the players`,
    kept.length > 0 && `keeps a secret of ${name}'s from the players: ${list(kept)}`,
    told.length > 0 && `lets the players know a secret of ${name}'s: ${list(told)}`,
    others.length > 0 && `edits ${name} (${differencesSaid(others)})`,
  ].flatMap((deed) => (deed ? `The game master ${deed}.` : []));
}
