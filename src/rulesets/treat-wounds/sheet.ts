import * as z from "zod";
import { commonPlace } from "../../core/actions/places.ts";
import type { Definition } from "../../core/define.ts";
import { flag, healer, label, maybe, obvious, reference, time, whole } from "../../core/fields.ts";
import { mustChoose } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { anyone } from "../../core/scene.ts";
import { assignFields, commonSheet, commonState, stateField } from "../../core/sheet.ts";
import { partyIn } from "../../core/time.ts";
import { type Id, withId } from "../../core/world.ts";
import { cooldownsOf } from "../../mechanics/cooldowns.ts";
import { formula } from "../../mechanics/formula.ts";
import { dead, editHitPoints, hitPointSheet, isHurt, settleHitPoints, unhurt } from "../../mechanics/hit-points.ts";
import { castToday, editSlots, NO_CASTS, spells } from "../../mechanics/spell-slots.ts";
import {
  AT_LEISURE,
  battleKey,
  battlerIn,
  isOut,
  NONE,
  type Pathfinder,
  type Scene,
  SLEEP,
  setFree,
  TASKS,
  type World,
} from "./character.ts";
import { featNames, focusSpellNames, freeFeatNames, spellNames } from "./healing.ts";
import { settleHours } from "./hour.ts";
import { medicine, RANKS, type Settings } from "./settings.ts";
import { titled } from "./words.ts";

/** Whether focus healing is a spell's name, and not a number or dice. */
const isNamed = (healing: unknown): healing is string =>
  typeof healing === "string" && !formula.safeParse(healing).success;

/** A higher figure can only be a score. */
export const MOST_CON = 7;

export const sheet = z.strictObject({
  ...commonSheet,
  ...hitPointSheet,
  hp: whole(0, 100_000).optional().meta({ title: "HP", description: "Hit points now. The maximum if left out." }),
  class: obvious(maybe(label, "Any class.", "adventurer")),
  con: maybe(whole(-5, MOST_CON), "The modifier, such as 2, and not the score.", 0).meta({
    title: "Constitution modifier",
  }),
  wounded: maybe(whole(0, 1_000_000), "The value of their wounded condition.", 0),
  medicine: maybe(medicine.nullable(), "Their Medicine, if they are trained in it."),
  feats: maybe(
    z.array(reference("feat", "A feat.")).max(100),
    "Their healing feats. Assurance counts only for Medicine.",
  ).meta({ isSet: true }),
  focus: maybe(whole(0, 10), "The size of their focus pool.", 0).meta({ title: "Focus points" }),
  focusHealing: maybe(
    z.union([whole(1, 9999), label]).nullable(),
    "What one focus point heals: a focus spell by its name, a number or dice.",
  ).meta({ refers: "focus spell" }),
  refocusesWhileTreating: flag("They can do both in the same ten minutes, as a holy cleric usually can."),
  voidHealing: flag("Potions, and spells other than soothe, do nothing for them."),
  undead: flag("They have void healing, gain nothing from elixirs, and need a healer with Stitch Flesh."),
  spells,
  dead,
});

const minutes = time("minutes", whole(0, 500_000));

export const state = z.strictObject({
  ...commonState,
  castToday,
  focusSpent: stateField(whole(0, 10), "Focus points spent", "Refocusing returns them."),
  immuneFor: stateField(minutes, "Next Treat Wounds in", "Until they can have it again."),
  battleMedicine: stateField(
    z.array(z.strictObject({ healer, minutes })).max(2000),
    "Battle Medicine had",
    "Each healer's, with the time until they can have it again.",
  ),
  cooldowns: stateField(z.record(z.string(), minutes), "Other waits", "Until they can have each again.").meta({
    refers: "cooldown",
  }),
  sleptToday: stateField(z.boolean(), "Has slept today", "The coming dawn then restores nothing."),
  restedFor: stateField(minutes, "Rested at full hit points for", "Enough of it ends wounded."),
  refocusFor: stateField(minutes, "Refocusing for", "A point returns with each ten minutes of it."),
  busyFor: stateField(minutes, "Busy for", "Until they can treat or refocus again."),
  begun: stateField(whole(0, 10_000), "Patients begun this minute", "Ward Medic allows several."),
  busyWith: stateField(z.enum(TASKS).nullable(), "Busy with", "What they are doing meanwhile."),
});

export const place = z.strictObject({
  ...commonPlace,
  medicine: maybe(medicine.nullable(), "Its physician's skill, where it has a price for care."),
});

const cooldownNames = ({ otherHealing }: Settings): string[] => [
  SLEEP,
  ...Object.entries(otherHealing).flatMap(([name, { costs, every }]) =>
    every && costs !== "battle-medicine" ? name : [],
  ),
];

const CHOICES: Record<string, (settings: Settings) => string[]> = {
  spell: spellNames,
  feat: featNames,
  "free feat": freeFeatNames,
  "focus spell": focusSpellNames,
  cooldown: cooldownNames,
};

type Fields = Partial<z.infer<typeof sheet> & z.infer<typeof state>>;

/** They are one record, which a sheet shows as two fields. */
function editCooldowns(scene: Scene, one: Pathfinder, { battleMedicine, cooldowns }: Fields): void {
  const kept = Object.entries(one.cooldowns).filter(([key]) => !(battlerIn(key) ? battleMedicine : cooldowns));
  for (const { healer, minutes } of battleMedicine ?? [])
    kept.push([battleKey(anyone(scene, healer, "battleMedicine").id), minutes]);
  for (const [key, minutes] of Object.entries(cooldowns ?? {}))
    kept.push([mustChoose(cooldownNames(scene.world.settings), key, "wait", "cooldowns"), minutes]);
  one.cooldowns = cooldownsOf(kept);
}

export const sheets: Definition<World>["sheets"] = {
  create: ({ maxHp }: z.infer<typeof sheet>) => ({
    ...unhurt(maxHp),
    class: "adventurer",
    con: 0,
    wounded: 0,
    medicine: null,
    feats: NONE,
    focus: 0,
    focusHealing: null,
    refocusesWhileTreating: false,
    voidHealing: false,
    undead: false,
    spells: {},
    castToday: NO_CASTS,
    focusSpent: 0,
    ...AT_LEISURE,
  }),

  edit(scene, one, fields: Fields) {
    const { settings } = scene.world;
    const { maxHp, hp, dead, spells, castToday, feats, battleMedicine, cooldowns, ...plain } = fields;
    assignFields(one, plain);
    if (isNamed(plain.focusHealing)) {
      if (/^[\dd]\d*[d+ ]/i.test(plain.focusHealing))
        refuse("Focus healing is a number, or dice such as 1d10+4.", "focusHealing");
      one.focusHealing = mustChoose(focusSpellNames(settings), plain.focusHealing, "focus spell", "focusHealing");
    }
    if (feats)
      one.feats = [...new Set(feats.map((feat) => mustChoose(featNames(settings), feat, "feat", "feats")))].sort();
    editCooldowns(scene, one, { battleMedicine, cooldowns });
    one.focusSpent = Math.min(one.focusSpent, one.focus);
    if (one.busyFor === 0) setFree(scene, one);
    else one.busyWith ??= "treatment";
    editSlots(one, { spells, castToday }, spellNames(settings));
    editHitPoints(scene, one, { maxHp, hp, dead });
  },

  read: ({ cooldowns }, { characters, settings }) => ({
    cooldowns: Object.fromEntries(Object.entries(cooldowns).filter(([key]) => cooldownNames(settings).includes(key))),
    battleMedicine: Object.entries(cooldowns).flatMap(([key, minutes]) => {
      const name = withId(characters, battlerIn(key) ?? "")?.name;
      return name ? { healer: name, minutes } : [];
    }),
  }),

  settle(scene, changed) {
    for (const one of changed) {
      settleHitPoints(scene, one);
      if (isHurt(one) || one.wounded === 0) one.restedFor = 0;
      if (isOut(one)) one.refocusFor = 0;
      if (one.dead) setFree(scene, one);
    }
    // A newcomer is settled before they join the party, whose hours they cannot touch.
    if (scene.journal || changed.some((one) => scene.world.characters.includes(one))) settleHours(partyIn(scene));
  },

  verify({ characters, settings }) {
    const [spells, feats, focusSpells] = [spellNames(settings), featNames(settings), focusSpellNames(settings)];
    for (const { name, focusHealing, ...one } of characters) {
      const lost =
        Object.keys(one.spells).find((spell) => !spells.includes(spell)) ??
        one.feats.find((feat) => !feats.includes(feat)) ??
        (isNamed(focusHealing) && !focusSpells.includes(focusHealing) && focusHealing);
      if (lost) refuse(`${titled(lost)} cannot be taken away while ${name}'s sheet names it.`, "options");
    }
    const dcs = RANKS.map((rank) => settings.dcs[rank]);
    if (dcs.some((dc, at) => dc <= (dcs[at - 1] ?? 0)))
      refuse("Each rank's DC must be above the last.", "options", "dcs");
  },

  choices: (refers, { settings }) => CHOICES[refers]?.(settings) ?? [],

  reassign({ focusCare, hours }, to) {
    if (focusCare.length + hours.length === 0) return undefined;
    return {
      focusCare: focusCare.flatMap((healer) => (to(healer, "magic") as Id | undefined) ?? []),
      hours: hours.flatMap((hour) => {
        const healer = to(hour.healer, "medicine");
        return healer === undefined ? [] : { ...hour, healer: healer as Id };
      }),
    };
  },
};
