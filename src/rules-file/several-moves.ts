import { duration } from "../core/clock.ts";
import { namesOf } from "../core/names.ts";
import type { Help, Move } from "../core/ruleset.ts";
import type { Game } from "./game.ts";
import { groupOf, healersOf, reserveOf, traitsOf, variantsFor } from "./help.ts";
import { type OwnWorld, type Patient, unlessFault } from "./scope.ts";
import type { ForSeveral } from "./several.ts";

// The menus, the buttons and the plans of an action for several patients.

/** It is in each patient's menu. A plan makes it once, as the healer's own move. */
export function movesForSeveral(game: Game, several: ForSeveral, patient: Patient, world: OwnWorld): Move<OwnWorld>[] {
  const { own } = several;
  const { key, title, given, skill } = own;
  if (!skill) return [];
  const healers = healersOf(game, world, title, skill, own);
  const minutes = unlessFault(() => several.minutesIn(world), 0);
  const move = { group: groupOf(own), label: title, title };
  const [help, ...variants] = variantsFor(game, own, world, true).map(
    (chosen): Help<OwnWorld> => ({
      ...{ kind: given.magic ? "spell" : "medicine", isForAll: true, fields: chosen, ...traitsOf(game, own) },
      ...reserveOf(game, own, chosen, world, true),
      ...(minutes > 0 && { minutes }),
      said: (_patient, healer) => own.said(chosen, "the worst hurt", healer) ?? `${healer} uses ${title}`,
    }),
  );
  const usual = unlessFault(() => several.usualAmong(world.characters, world, {}, patient), []);
  const who = usual.includes(patient) ? usual : [patient, ...usual.slice(1)];
  const hint = [minutes > 0 && `Takes ${duration(minutes)}`, given.note].filter(Boolean).join(". ");
  const isPlanned = several.spreads && given.advice !== false && healers.skill(patient) > 0;
  return [
    {
      ...move,
      healers,
      hint,
      action: { do: key, who: namesOf(who) },
      form: { open: ["who"] },
    },
    ...(isPlanned && help
      ? [
          {
            ...move,
            help,
            variants,
            isOnlyPlanned: true,
            action: { do: key },
            healers: { ...healers, skill: (one: Patient) => Number(one.id === patient.id) },
          },
        ]
      : []),
  ];
}

export const partyMovesIn = (all: readonly ForSeveral[], world: OwnWorld): Move<OwnWorld>[] =>
  all.flatMap((several) => {
    const { key, title, given, skill } = several.own;
    if (skill) return [];
    const usual = unlessFault(() => several.usualAmong(world.characters, world), []);
    if (usual.length === 0 && !several.isRest) return [];
    return {
      group: groupOf(several.own),
      label: title,
      action: { do: key, who: namesOf(usual) },
      form: { open: ["who"] },
      ...(given.note && { hint: given.note }),
      ...(several.isRest && { verb: "Rest", rest: unlessFault(() => several.minutesFor(usual, world), 0) }),
    };
  });
