import type { Ruleset } from "./ruleset.ts";
import { list } from "./words.ts";
import { type Character, type Id, type Standard, type World, withId } from "./world.ts";

/** The kinds of readiness that mean something under these rules. */
export const readinessKinds = ({ health }: Ruleset): (keyof Standard)[] => [
  "travel",
  ...(health.share ? (["hitPoints"] as const) : []),
  ...(health.penalty === health.harm ? [] : (["penalty"] as const)),
];

export const asksFit = (standard: Standard): boolean => Object.keys(standard).length === 0;

export const standardFor = ({ ready }: Pick<World, "ready">, id: Id): Standard =>
  (ready.find(({ who }) => who?.includes(id)) ?? ready.find(({ who }) => !who))?.standard ?? {};

export function isReady({ health }: Ruleset, world: Pick<World, "ready" | "settings">, character: Character): boolean {
  const standard = standardFor(world, character.id);
  if (asksFit(standard)) return health.isFit(character);
  const { settings } = world;
  const { travel, hitPoints, penalty } = standard;
  return (
    !health.isDead(character) &&
    !health.isOut(character, settings) &&
    !health.isDying?.(character) &&
    (!travel || (health.canTravel?.(character, settings) ?? true)) &&
    (hitPoints === undefined || 100 * (health.share?.(character) ?? 0) >= hitPoints - 1e-9) &&
    (penalty === undefined || health.penalty(character, settings) <= penalty)
  );
}

export function standardSaid({ travel, hitPoints, penalty }: Standard): string {
  const parts = [
    travel && "able to travel",
    hitPoints !== undefined && `at ${hitPoints}% of hit points or more`,
    penalty !== undefined && (penalty === 0 ? "free of any penalty" : `at a penalty of ${penalty} or less`),
  ];
  return list(parts.filter((part) => typeof part === "string")) || "fit";
}

/** What ready means, in full: "for Aldric, able to travel; for the rest, fit". */
export function readinessSaid(world: Pick<World, "ready" | "characters">): string {
  const own = world.ready.flatMap(({ who, standard }) => {
    const names = (who ?? []).flatMap((id) => withId(world.characters, id)?.name ?? []);
    return names.length > 0 ? `for ${list(names)}, ${standardSaid(standard)}` : [];
  });
  const usual = standardSaid(world.ready.find(({ who }) => !who)?.standard ?? {});
  return own.length > 0 ? `${own.join("; ")}; for the rest, ${usual}` : usual;
}
