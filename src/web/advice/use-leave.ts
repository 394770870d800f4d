import { useSyncExternalStore } from "react";
import { named } from "../../core/names.ts";
import type { Action } from "../../core/ruleset.ts";
import type { World } from "../../core/world.ts";
import type { PlanOptions } from "../../odds/question.ts";
import { renamed } from "../forms/current.ts";
import { type Game, useGame } from "../game.ts";

// What the game master lets the advice use. It is not part of the campaign.

interface Declined {
  said: string;
  avoid: Record<string, unknown>;
  /** The world whose names it uses. */
  world: World;
}

export const USUAL_LEAVE = { dailies: [] as readonly string[], declined: [] as readonly Declined[] };

let leave = USUAL_LEAVE;
const listeners = new Set<() => void>();

export function changeLeave(change: Partial<typeof leave>): void {
  leave = { ...leave, ...change };
  for (const listener of listeners) listener();
}

export const decline = (move: Declined): void => changeLeave({ declined: [...leave.declined, move] });

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLeave = (): typeof leave => useSyncExternalStore(subscribe, () => leave);

/** With its people called as they are now. Nothing, once one of them or its place has gone. */
function avoidNow({ avoid, world: then }: Declined, game: Game): Action | [] {
  const now = renamed(avoid as Action, then, game);
  const { characters, places } = game.world;
  const areAllHere = [now.healer, now.patient, now.who]
    .flat()
    .every((name) => !name || named(characters, String(name)));
  return areAllHere && (!now.place || named(places, String(now.place))) ? now : [];
}

/** The same as a plan's options, for the world in view or another. Each is left out unless it says something. */
export function useLeaveOptions(world?: World): Pick<PlanOptions, "dailies" | "avoid"> {
  const game = useGame();
  const { dailies, declined } = useLeave();
  const avoid = declined.flatMap((move) => avoidNow(move, { ...game, world: world ?? game.world }));
  return { dailies: dailies.length > 0 ? dailies : undefined, avoid: avoid.length > 0 ? avoid : undefined };
}
