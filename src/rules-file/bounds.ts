import type { Formula } from "./formula.ts";
import type { Game } from "./game.ts";
import type { Field, Frame } from "./scope.ts";
import { store } from "./statements.ts";

// The values and the bounds that follow from the rest of a sheet.

/** Sets each field that follows a formula. One that is `given` another value keeps that from then on. */
export function follow({ fields }: Game, frame: Frame, given: readonly string[] = []): void {
  const { patient } = frame;
  for (const field of fields) {
    const { key, follows } = field;
    const own = patient._given ?? [];
    if (!follows || (own.includes(key) && !given.includes(key))) continue;
    const value = patient[key];
    store(frame, field, patient, patient, follows.of(frame));
    const others = own.filter((one) => one !== key);
    if (!given.includes(key)) continue;
    patient._given = value === patient[key] ? others : [...others, key];
    patient[key] = value;
  }
}

const unsteady = new WeakMap<Game, Field[]>();

/** The fields that play can leave outside their bounds. Only an edit can do that to any other. */
export function unsteadyIn(game: Game): Field[] {
  const known = unsteady.get(game);
  if (known) return known;
  const { fields, lists, uses } = game;
  const moved = new Set([
    ...[...uses.writes].map((key) => key.replace(/^healer\./, "")),
    ...lists.map(({ key }) => key),
  ]);
  const isUnsteady = ({ key, least, most, maximum }: Field): boolean =>
    (least !== undefined && moved.has(key)) ||
    (maximum !== undefined && moved.has(maximum.key)) ||
    ([least, most] as (Formula | undefined)[]).some((bound) =>
      [...(bound?.uses.reads ?? [])].some((read) => moved.has(read)),
    );
  for (let size = -1; size < moved.size; ) {
    size = moved.size;
    for (const { key } of fields.filter(isUnsteady)) moved.add(key);
  }
  unsteady.set(game, fields.filter(isUnsteady));
  return unsteadyIn(game);
}
