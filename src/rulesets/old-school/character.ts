import * as z from "zod";
import type { Definition } from "../../core/define.ts";
import { maybe, whole } from "../../core/fields.ts";
import { assignFields, commonSheet, commonState } from "../../core/sheet.ts";
import type { World } from "../../core/world.ts";
import { byClass, settleBeds, type Training } from "../../mechanics/care.ts";
import { type Magic, spellNames } from "../../mechanics/cure-spells.ts";
import { type Dailies, reassignDailies, verifySpells } from "../../mechanics/daily-casts.ts";
import {
  type Adventurer,
  dead,
  editHitPoints,
  gainHitPoints,
  hitPointSheet,
  settleHitPoints,
  unhurt,
} from "../../mechanics/hit-points.ts";
import { castToday, editSlots, NO_CASTS, type SpellSlots, spells } from "../../mechanics/spell-slots.ts";
import type { Settings } from "./settings.ts";

export interface Delver extends Adventurer, SpellSlots, Dailies, Training {
  /** Days of rest since the last damage. They are counted only under `fullAfterDays`. */
  restDays: number;
}

export type DelverWorld = World<Delver, Settings>;

export const isOut = ({ dead, hp }: Delver, settings: Settings): boolean => dead || hp <= settings.unconsciousAt;

/** A cure restores what it rolls, and does nothing else. */
export const magic: Magic = { cure: gainHitPoints, isHarmless: () => true };

export const sheet = z.strictObject({
  ...commonSheet,
  ...hitPointSheet,
  restDays: maybe(whole(0, 3650), "Days of rest since the last damage, where enough of them restore everything.", 0),
  healer: byClass("Trained to give care."),
  spells,
  dead,
});

export const state = z.strictObject({ ...commonState, castToday });

export const sheets: Definition<DelverWorld>["sheets"] = {
  create: ({ maxHp }: z.infer<typeof sheet>) => ({
    ...unhurt(maxHp),
    restDays: 0,
    healer: null,
    spells: {},
    castToday: NO_CASTS,
    dailies: [],
  }),
  edit(scene, delver, fields: Partial<z.infer<typeof sheet> & z.infer<typeof state>>) {
    const { maxHp, hp, dead, spells, castToday, ...plain } = fields;
    assignFields(delver, plain);
    editSlots(delver, { spells, castToday }, spellNames(magic, scene.world));
    editHitPoints(scene, delver, { maxHp, hp, dead });
  },
  settle(scene, changed) {
    for (const delver of changed) settleHitPoints(scene, delver);
    if (changed === scene.world.characters) settleBeds(scene, () => scene.world.settings.beds);
  },
  verify: (world) => verifySpells(magic, world),
  choices: (_refers, world) => spellNames(magic, world),
  reassign: reassignDailies,
};
