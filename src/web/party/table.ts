import { createContext, useContext, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import type { Character, Id, World } from "../../core/world.ts";
import type { Game } from "../game.ts";
import { useIsPhone } from "../ui/media.ts";
import { useStored } from "../ui/storage.ts";

const MOST_CARDS = 6;

/** How the party is laid out, and who is chosen. */
export interface Table {
  isCompact: boolean;
  /** Who was in danger, and who dead, when the order was last settled. */
  standings: ReadonlyMap<Id, Standing>;
  chosen: readonly Id[];
  /** Only the game master can. */
  choose?(ids: readonly Id[], isChosen: boolean): void;
  /** What a player can do instead. */
  player?: { pinned: Id | undefined; pin(character: Character): void; read(character: Character): void };
}

type Standing = "danger" | "usual" | "dead";

/** On paper it is cards, in the party's order. */
export const TableContext = createContext<Table>({ isCompact: false, standings: new Map(), chosen: [] });

export const useTable = (): Table => useContext(TableContext);

export function moodOf({ ruleset: { health }, world }: Game, character: Character): "dead" | "out" | "hurt" | "fit" {
  if (health.isDead(character)) return "dead";
  if (health.isOut(character, world.settings)) return "out";
  return health.isFit(character) && health.penalty(character, world.settings) === 0 ? "fit" : "hurt";
}

function standingOf(game: Game, character: Character): Standing {
  const mood = moodOf(game, character);
  if (mood === "dead") return mood;
  const { notes } = game.ruleset.display.card(character, game.world);
  return mood === "out" || notes.some(({ kind }) => kind === "danger") ? "danger" : "usual";
}

/** The order is settled only when time passes, so that a blow moves no row from under the finger that dealt it. */
function useStandings(game: Game): Table["standings"] {
  const { minute, characters } = game.world;
  const settle = (): { minute: number; standings: Map<Id, Standing> } => ({
    minute,
    standings: new Map(characters.map((one) => [one.id, standingOf(game, one)])),
  });
  const [settled, setSettled] = useState(settle);
  const isUnknown = (one: Character): boolean =>
    !settled.standings.has(one.id) || (settled.standings.get(one.id) === "dead" && !game.ruleset.health.isDead(one));
  if (settled.minute !== minute || characters.some(isUnknown)) setSettled(settle());
  return settled.standings;
}

function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("beforeprint", () => flushSync(() => setPrinting(true)), listening);
    addEventListener("afterprint", () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return isPrinting;
}

export function useLayout(game: Game): Table & { switchView(): void } {
  const [view, setView] = useStored("view");
  const isCrowded = useIsPhone() || game.world.characters.length > MOST_CARDS;
  const isCompact = !useIsPrinting() && (view ? view === "rows" : isCrowded);
  return {
    isCompact,
    standings: useStandings(game),
    chosen: [],
    switchView: () => setView(isCompact ? "cards" : "rows"),
  };
}

/** A choice lasts until something is done. */
export function useChoice(world: World): Required<Pick<Table, "chosen" | "choose">> {
  const [choice, setChoice] = useState<{ world: World; ids: readonly Id[] }>();
  const chosen = choice?.world === world ? choice.ids : [];
  const choose = (ids: readonly Id[], isChosen: boolean): void =>
    setChoice({ world, ids: [...chosen.filter((id) => !ids.includes(id)), ...(isChosen ? ids : [])] });
  return { chosen, choose };
}
