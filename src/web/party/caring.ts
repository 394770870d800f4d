import { named, namesOf } from "../../core/names.ts";
import type { Character, World } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import type { Offer } from "../forms/Menu.tsx";
import type { Game, Task } from "../game.ts";

interface Ward {
  /** With none, it is the place's physician. */
  healer: string | undefined;
  who: string[];
  leftOut: string[];
}

/** Whom the rules let a healer take, if they are offered one after another. */
function wardOf(before: World, healer: string | undefined, patients: readonly Character[]): Ward {
  const ward: Ward = { healer, who: [], leftOut: [] };
  let world = before;
  for (const { name } of patients) {
    const { outcome } = verdictOn(world, { do: "care", healer, patient: name });
    ward[outcome ? "who" : "leftOut"].push(name);
    world = outcome?.world ?? world;
  }
  return ward;
}

/** Care for several, by the healer who can take the most of them. A physician costs money, and so comes last. */
export function caring({ ruleset, world }: Game, chosen: readonly Character[], offers: readonly Offer[]): Task {
  // That the unhurt need none goes without saying.
  const hurt = chosen.filter((one) => ruleset.health.harm(one) > 0);
  const patients = hurt.length > 0 ? hurt : chosen;
  const isHidden = (name: string): number => Number(named(world.characters, name)?.hidden);
  const healers = offers.flatMap((offer) => offer.healers ?? []).sort((a, b) => isHidden(a) - isHidden(b));
  const [own] = healers.map((healer) => wardOf(world, healer, patients)).sort((a, b) => b.who.length - a.who.length);
  const hired = own?.who.length ? own : wardOf(world, undefined, patients);
  const { healer, who, leftOut } = hired.who.length > 0 ? hired : (own ?? hired);
  const why = (name: string): string | undefined =>
    verdictOn(world, { do: "care", healer, who: [...who, name] }).refusal?.message;
  return {
    title: "Take into care",
    action: { do: "care", healer, who: who.length > 0 ? who : namesOf(patients) },
    open: ["who"],
    only: ["healer", "who"],
    healers,
    verb: "Give the order",
    ...(who.length > 0 && leftOut.length > 0 && { note: `Left out: ${[...new Set(leftOut.map(why))].join(" ")}` }),
  };
}
