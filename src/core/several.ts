import { action } from "./action.ts";
import { maybe, patient, who } from "./fields.ts";
import { folded } from "./names.ts";
import { refuse, refuseAs } from "./refusal.ts";
import type { Action, ActionRule, Scene } from "./ruleset.ts";
import { anyone } from "./scene.ts";
import type { World } from "./world.ts";

/** An action for several patients, as one action for each. Those named in `half` get half its amount. */
export function oneByOne(given: Action): Action[] {
  const { who = [], half = [], ...rest } = given as Action & { who?: string[]; half?: string[] };
  const names = [...(rest.patient === undefined ? [] : [String(rest.patient)]), ...who, ...half];
  if (names.length === 0) refuseAs("missing", (field) => `${field("patient")} needs a value.`, "patient");
  const halved = new Set(half.map(folded));
  return [...new Map(names.map((name) => [folded(name), name]))]
    .map(([key, patient]): Action => {
      return { ...rest, patient, ...(halved.has(key) && { amount: Math.floor(Number(rest.amount) / 2) }) };
    })
    .filter(({ amount }) => amount !== 0);
}

export const takesSeveral = ({ schema }: ActionRule): boolean => "patient" in schema.shape && "who" in schema.shape;

export type Several<Fields> = Omit<Fields, "patient"> & { patient?: string; who?: string[] };

/** Lets an action for one `patient` take `who` too. It is done for all of them, or for none. */
export function forSeveral<Fields>(rule: ActionRule<World, Fields>): ActionRule<World, Several<Fields>> {
  const shape = {
    ...rule.schema.shape,
    patient: patient.optional(),
    who: maybe(who, "Several patients, in place of one."),
  };
  return action(rule.help, shape, (scene: Scene, fields) => {
    const all = fields as unknown as Action & { half?: string[] };
    for (const name of (fields.who as string[] | undefined) ?? []) anyone(scene, name, "who");
    for (const name of all.half ?? []) anyone(scene, name, "half");
    const each = oneByOne(all);
    if (each.length === 0) refuse("Half of 1 rounds down to nothing, so nobody is hurt.", "amount");
    for (const one of each) {
      // One patient's secret must not hide the next one's line.
      scene.journal?.beginEvent();
      rule.perform(scene, one as never);
    }
  }) as ActionRule<World, never>;
}
