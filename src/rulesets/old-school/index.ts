import { action } from "../../core/action.ts";
import type { ActionOf } from "../../core/actions/index.ts";
import { defineRuleset } from "../../core/define.ts";
import type { Hints } from "../../core/hints.ts";
import type { Scene as AnyScene, Move, Ruleset } from "../../core/ruleset.ts";
import { pickFields } from "../../core/sheet.ts";
import { attendance, careFields, careMoves, lacksBeds, takeIntoCare } from "../../mechanics/care.ts";
import { castAction, scrollNames, spellMoves, spellNames } from "../../mechanics/cure-spells.ts";
import { dailiesShown, dailyActions, dailyMoves, eveningCasts, rivalsForSpells } from "../../mechanics/daily-casts.ts";
import { healedBy, isHurt, missing, shareOf } from "../../mechanics/hit-points.ts";
import {
  buyAction,
  drinkAction,
  mustPricePotions,
  potionMoves,
  potionNames,
  stockMoves,
} from "../../mechanics/potions.ts";
import { scrollStockMoves } from "../../mechanics/scrolls.ts";
import { NO_CASTS } from "../../mechanics/spell-slots.ts";
import { READY_PLACES, TEMPLE_PRICES } from "../../mechanics/town.ts";
import { type Delver, type DelverWorld, isOut, magic, sheet, sheets, state } from "./character.ts";
import { display } from "./display.ts";
import { imports } from "./imports.ts";
import { damage, night } from "./rest.ts";
import { sample } from "./sample.ts";
import { presets, settings } from "./settings.ts";

type Scene = AnyScene<DelverWorld>;

const care = action("Puts a patient under a healer's care.", careFields, (scene: Scene, fields) => {
  const { patient, said } = takeIntoCare(scene, fields);
  scene.journal?.say("care", [patient, patient.care?.healer], `${said}.`);
});

const moves = (delver: Delver, world: DelverWorld): Move<DelverWorld>[] =>
  [
    ...spellMoves(magic, delver, world, (caster) => isOut(caster as Delver, world.settings)),
    // Care that multiplies by 1 can be given, but is of no use to a plan.
    ...careMoves(delver, world, isOut).map((move) =>
      world.settings.careMultiplier > 1 ? move : { ...move, help: undefined },
    ),
    ...potionMoves(delver, world),
    ...dailyMoves(delver, world),
  ] as Move<DelverWorld>[];

const unharmed = (delver: Delver): Delver => ({ ...delver, hp: delver.maxHp, restDays: 0, care: null, dailies: [] });
const restored = (delver: Delver): Delver => ({ ...unharmed(delver), castToday: NO_CASTS });

// Time takes no hit points here, so whoever is awake stays so.
const hints: Hints<DelverWorld> = {
  signal: (one, world) => `${isOut(one, world.settings)} ${isHurt(one)} ${one.hardestToday} ${one.castToday}`,
  standIn: (one, world) => (one.dead ? one : isOut(one, world.settings) ? undefined : unharmed(one)),
  rivals: rivalsForSpells,
  lacksBeds,
};

const actions = { care, cast: castAction(magic), ...dailyActions(magic), drink: drinkAction, buy: buyAction };

export type OldSchoolAction = ActionOf<typeof actions, typeof sheet, typeof state>;

export const oldSchool: Ruleset<DelverWorld> = defineRuleset<DelverWorld>({
  id: "old-school",
  title: "Old school",
  aliases: ["osr", "ose"],
  sample,
  settings,
  presets,
  mustTakeEffect: mustPricePotions,
  sheet,
  state,
  actions,
  moves,
  sheets,
  health: { damage, harm: missing, healedBy, restored, isDead: ({ dead }) => dead, isOut, share: shareOf },
  time: {
    careFor: (patient, party, world) => attendance(patient, party, world.settings, isOut),
    night,
    evening: eveningCasts(magic),
  },
  secrecy: {
    shown: (delver, party) => ({
      ...pickFields(delver, ["class", "level", "maxHp", "hp", "dead", "restDays", "healer", "spells", "castToday"]),
      dailies: dailiesShown(delver, party),
    }),
  },
  money: {
    places: [...READY_PLACES, { name: "Temple", prices: TEMPLE_PRICES }],
    goods: (world) => [...spellNames(magic, world), ...potionNames(world)],
    potions: potionNames,
    scrolls: (world) => scrollNames(magic, world),
    moves: (world) =>
      [...stockMoves(world), ...scrollStockMoves(world, spellNames(magic, world))] as Move<DelverWorld>[],
  },
  display,
  hints,
  imports,
});
