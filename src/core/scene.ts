import { mustFind } from "./names.ts";
import { refuse, refuseAs } from "./refusal.ts";
import type { Ruleset, Scene } from "./ruleset.ts";
import type { Character, CharacterOf, World } from "./world.ts";

// The people of an action, and the limits on it.

/** Those who must be fit for the party to be. */
export const isCounted = <W extends World>({ health }: Ruleset<W>, character: CharacterOf<W>): boolean =>
  !character.npc && !health.isDead(character);

export const hurtIn = ({ health }: Ruleset, { characters }: World): Character[] =>
  characters.filter((one) => !health.isFit(one) && !health.isDead(one));

export const anyone = <W extends World>({ world }: Scene<W>, name: string, field: string): CharacterOf<W> =>
  mustFind(world.characters, name, "Nobody is called", field);

/** Those whom an action's `who` names, each once. */
export const allNamed = (scene: Scene, names: readonly string[]): Character[] => [
  ...new Set(names.map((name) => anyone(scene, name, "who"))),
];

export function living<W extends World>(scene: Scene<W>, name: string, field = "patient"): CharacterOf<W> {
  const character = anyone(scene, name, field);
  if (scene.ruleset.health.isDead(character)) refuse(`${character.name} is dead.`, field);
  return character;
}

/** An action's healer and patient, who must be alive and in one place. */
export function bedside<W extends World>(
  scene: Scene<W>,
  names: { healer: string; patient: string },
): { healer: CharacterOf<W>; patient: CharacterOf<W> } {
  const healer = living(scene, names.healer, "healer");
  const patient = living(scene, names.patient);
  if (healer.place !== patient.place) {
    const apart = `${healer.name} is at ${healer.place} and ${patient.name} is at ${patient.place}`;
    refuse(`${apart}. A healer must be with the patient.`, "healer");
  }
  return { healer, patient };
}

/** A limit of timing or frequency stands in the way. Only the game master's `override` lifts it. */
export function limit(scene: Scene, who: readonly Character[], reason: string): void {
  if (!scene.override) refuseAs("limit", reason);
  scene.journal?.say("override", who, `The game master lifts a limit. ${reason}`, { gmOnly: true });
  scene.journal?.beginEvent();
}
