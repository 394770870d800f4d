import { damageWith } from "../core/actions/damage.ts";
import { hidden, label, maybe } from "../core/fields.ts";
import { endOrders } from "../core/orders.ts";
import type { ActionRule, Health } from "../core/ruleset.ts";
import { type Game, sheetScope } from "./game.ts";
import { Run } from "./run.ts";
import { itemsOf, type OwnWorld, type Step, type Uses } from "./scope.ts";
import { allItems } from "./statements.ts";
import { blockOf } from "./steps.ts";
import { mistake } from "./syntax.ts";
import { noted } from "./terms.ts";
import { renew } from "./tries.ts";

/** Makes some steps a new wound, for the patient and for each item that they change. */
export const hurting =
  ({ lists, fields }: Game, step: Step): Step =>
  (frame) => {
    const { patient } = frame;
    const before = new Map(allItems(patient, lists).map((item) => [item, { ...item }]));
    patient.damagedToday = true;
    patient.sinceHurt = 0;
    renew(patient, "wound");
    const sheet = { ...patient };
    step(frame);
    const isSeen =
      !frame.wound.hidden || fields.some(({ key, type }) => type !== "list" && patient[key] !== sheet[key]);
    patient._hurtToday = isSeen || patient._hurtToday === "openly" ? "openly" : "in secret";
    for (const list of lists) {
      for (const item of itemsOf(patient, list)) {
        if (list.fields.every(({ key }) => item[key] === before.get(item)?.[key])) continue;
        item.sinceHurt = 0;
        renew(item, "wound");
      }
    }
  };

/** The fields of an action that can leave a wound in a list. */
export const WOUND_FIELDS = {
  called: maybe(label, "A name for the wound that it leaves.").meta({ title: "Name" }),
  hidden: hidden.meta({ description: "Keeps any wound that it leaves from the players' view." }),
};

/** Whether some steps can add to a list, themselves or through a rule that they set off. */
export const canWound = ({ triggers }: Game, uses: Uses): boolean =>
  [
    uses,
    ...triggers.flatMap((one) => ([...uses.writes].some((key) => one.watched.uses.reads.has(key)) ? one.uses : [])),
  ].some(({ adds }) => adds.size > 0);

export function damageOf(game: Game): { action: ActionRule; deal: Health<OwnWorld>["damage"] } {
  const { file, names, main } = game;
  const slot = names.slots++;
  const amount = noted(
    "number",
    (frame) => frame.slots[slot] as number,
    (value) => String(value ?? "amount"),
  );
  const locals = new Map([["amount", { store(): void {}, term: () => amount, readers: 0 }]]);
  const scope = { ...sheetScope(names, ""), locals, without: { healer: "in damage" } };
  const usual = main && `${main.key} ${main.type === "pool" ? "-" : "+"}= amount`;
  const written = file.damage ?? usual ?? mistake('Say what a blow does, as in "damage: add wounds(points = amount)".');
  const step = hurting(game, blockOf(written, scope));
  game.uses.add(scope.uses);
  const deal: Health<OwnWorld>["damage"] = (scene, patient, many, fields) => {
    const run = new Run(game, scene, patient);
    run.frame.wound = fields;
    run.frame.slots[slot] = many;
    run.play(
      { rule: "damage", title: "Damage", head: `${patient.name} takes ${many} damage`, isAct: true },
      { step, uses: scope.uses },
    );
    run.finish();
    if (patient.dead) endOrders(scene, patient);
  };
  return { deal, action: damageWith(canWound(game, scope.uses) ? WOUND_FIELDS : {}) };
}
