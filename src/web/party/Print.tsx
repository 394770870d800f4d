import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { worldForPlayers } from "../../campaign/players.ts";
import { Refusal } from "../../core/refusal.ts";
import { forecastFor } from "../../odds/forecast.ts";
import { type Game, GameContext, useControls, useGame } from "../game.ts";
import type { Answer } from "../odds/use-odds.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { letterOf } from "../ui/keys.ts";
import { Masthead } from "../ui/Masthead.tsx";
import { Places } from "./Places.tsx";

// Paper gets the players' sheet, however it is asked for, unless the game master has just chosen their own.

const { dataset } = document.documentElement;

export function PrintDialog(): ReactNode {
  const controls = useControls();
  const printFor = (reader: "players" | "game-master"): void => {
    flushSync(() => controls.show());
    dataset.printFor = reader;
    print();
  };
  return (
    <Dialog title="Whose sheet is it?" onClose={() => controls.show()}>
      <div className="dialog-body">
        <button type="button" className="item" data-first onClick={() => printFor("players")}>
          The players'
          <small>The party as they know it. Hidden characters and secrets are left out, of the odds too.</small>
        </button>
        <button type="button" className="item" onClick={() => printFor("game-master")}>
          The game master's
          <small>This page as you see it, secrets and all.</small>
        </button>
      </div>
    </Dialog>
  );
}

/** The browser does not wait for a worker before it prints. */
function oddsNow({ ruleset, world }: Game): Answer<"forecast"> {
  try {
    return { value: forecastFor(ruleset, world), isStale: false };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message, isStale: false };
    throw error;
  }
}

/** Takes the page's place on paper, and makes the browser's shortcut ask whose sheet it is. */
export function PlayersSheet({ title }: { title: string }): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const [sheet, setSheet] = useState<{ game: Game; forecast: Answer<"forecast"> }>();

  const prepare = useEffectEvent(() => {
    if (dataset.printFor === "game-master" || sheet) return;
    const game = { ruleset, world: worldForPlayers(ruleset, world) };
    flushSync(() => setSheet({ game, forecast: oddsNow(game) }));
  });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && letterOf(event) === "p";
    if (!isShortcut || document.querySelector("dialog")) return;
    event.preventDefault();
    controls.show(<PrintDialog />);
  });
  useEffect(() => {
    const listening = new AbortController();
    const finish = (): void => {
      delete dataset.printFor;
      setSheet(undefined);
    };
    addEventListener("keydown", onKey, listening);
    addEventListener("beforeprint", prepare, listening);
    addEventListener("afterprint", finish, listening);
    // A print preview in the browser's own tools sends neither of those.
    matchMedia("print").addEventListener("change", ({ matches }) => (matches ? prepare() : finish()), listening);
    return () => listening.abort();
  }, []);

  return createPortal(
    <div className="players-sheet">
      {sheet && (
        <GameContext value={sheet.game}>
          <Masthead title={title} world={sheet.game.world} />
          <main className="stack">
            <Places forecast={sheet.forecast} />
          </main>
        </GameContext>
      )}
    </div>,
    document.body,
  );
}
