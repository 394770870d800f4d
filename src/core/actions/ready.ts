import * as z from "zod";
import { action } from "../action.ts";
import { flag, maybe, who, whole } from "../fields.ts";
import { asksFit, readinessKinds, readinessSaid, standardSaid } from "../readiness.ts";
import { refuse } from "../refusal.ts";
import type { Scene } from "../ruleset.ts";
import { allNamed } from "../scene.ts";
import { list, spoken } from "../words.ts";
import type { Standard } from "../world.ts";

export const readyFields = z.strictObject({
  who: maybe(who, "Who it is for. Left out, it is for everyone, in place of all that was asked before."),
  travel: flag("They must be able to travel."),
  hitPoints: maybe(z.number().max(100), "The least percentage of their hit points, such as 50."),
  penalty: maybe(whole(0, 100), "The highest penalty that they may have."),
});

export function setReady(scene: Scene, { who, travel, hitPoints, penalty }: z.infer<typeof readyFields>): void {
  const { ruleset, world, journal } = scene;
  if (hitPoints !== undefined && hitPoints <= 1) refuse("Give a percentage above 1: half is 50.", "hitPoints");
  const standard: Standard = {
    ...(travel && { travel }),
    ...(hitPoints !== undefined && { hitPoints }),
    ...(penalty !== undefined && { penalty }),
  };
  const kinds: string[] = readinessKinds(ruleset);
  for (const kind of Object.keys(standard).filter((key) => !kinds.includes(key))) {
    refuse(`${ruleset.title} has no ${spoken(kind)} to be ready by. Use ${list(kinds.map(spoken), "or")}.`, kind);
  }
  if (!who) {
    world.ready = asksFit(standard) ? [] : [{ who: null, standard }];
    journal?.say("ready", [], `Ready now means ${readinessSaid(world)}.`);
    return;
  }
  const people = allNamed(scene, who);
  const ids = people.map(({ id }) => id);
  const others = world.ready
    .map((one) => ({ ...one, who: one.who?.filter((id) => !ids.includes(id)) ?? null }))
    .filter((one) => one.who?.length !== 0);
  const isUsual = standardSaid(others.find((one) => !one.who)?.standard ?? {}) === standardSaid(standard);
  world.ready = isUsual ? others : [...others, { who: ids, standard }];
  // A line each, so that one who is hidden does not hide the rest.
  for (const one of people) {
    journal?.say("ready", [one], `For ${one.name}, ready now means ${standardSaid(standard)}.`);
    journal?.beginEvent();
  }
}

export const ready = action(
  "Says what the odds and the advice count as ready. With nothing asked, that is being fit.",
  readyFields.shape,
  setReady,
);
