import { createContext, type ReactNode, useContext } from "react";
import type { Field } from "../core/forms.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import type { Character, World } from "../core/world.ts";

/** An action to be finished in a dialog. */
export interface Task {
  title: string;
  action: Action;
  /** The given fields that can still be changed. Fields that are not given always can, and so can the healer. */
  open?: string[];
  /** The fields to show at once. The others wait under "More". */
  first?: string[];
  /** The only fields to show. */
  only?: string[];
  /** Those who could do it. */
  healers?: string[];
  /** The button's word. */
  verb?: string;
  /** Other words for some of its fields. */
  worded?: Record<string, Pick<Field, "title" | "help">>;
  /** There is no fight, so a healer may act again in the same round without remark. */
  isAtLeisure?: boolean;
  /** What is submitted, if there is more to it than the finished action. */
  finish?(action: Action, world: World): Action;
  /** Something else that the game master may have meant. */
  instead?: { label: string; action: Action };
}

/** What the game master can do. In a what-if, the same acts on a copy. */
export interface Controls {
  /** Rejects with the reason if it was not applied. */
  submit(action: Action): Promise<void>;
  /** Submits at once, and shows any refusal. */
  act(action: Action): void;
  /** A task that says anything of the campaign is given live. A plain one only follows its people's names. */
  begin(task: Task | Live<Task>): void;
  /** Shows a dialog, or with nothing closes it. */
  show(dialog?: ReactNode): void;
}

export interface Game<W extends World = World> {
  ruleset: Ruleset<W>;
  world: W;
  /** Players have none. */
  controls?: Controls;
}

export const livingIn = ({ ruleset, world }: Game): Character[] =>
  world.characters.filter((one) => !ruleset.health.isDead(one));

/** What a dialog shows, worked out from the campaign as it now is. Nothing, once it no longer applies. */
export type Live<T> = (game: Game) => T | undefined;

export const GameContext = createContext<Game | undefined>(undefined);

/** Whether the world in view is a what-if, of which dialogs say "would" and not "will". */
export const SupposingContext = createContext(false);

export const useGame = <W extends World = World>(): Game<W> => useContext(GameContext) as unknown as Game<W>;

export const useControls = (): Controls => useGame().controls as Controls;
