import { type ReactNode, useCallback } from "react";
import type { PlayersService, PlayersView } from "../app/service.ts";
import { rulesetCalled } from "../rulesets/index.ts";
import { GameContext } from "./game.ts";
import { useLive } from "./live.ts";
import { useOdds } from "./odds/use-odds.ts";
import { Lines } from "./party/Lines.tsx";
import { PartyOutlook, Places } from "./party/Places.tsx";
import { Masthead, Trouble } from "./ui/Masthead.tsx";

function Game({ view: { world, lines } }: { view: PlayersView }): ReactNode {
  const forecast = useOdds("forecast", world);
  return (
    <GameContext value={{ ruleset: rulesetCalled(world.ruleset), world }}>
      <main className="with-aside">
        <div className="stack">
          <Places forecast={forecast} />
          {world.characters.length === 0 && <p className="empty">Nobody is in the party yet.</p>}
        </div>
        <div className="stack">
          <PartyOutlook forecast={forecast} />
          <section className="panel">
            <h2>Lately</h2>
            <Lines lines={lines} />
          </section>
        </div>
      </main>
    </GameContext>
  );
}

export function Players({ service }: { service: PlayersService }): ReactNode {
  const { view, trouble } = useLive(useCallback((tag) => service.view({ tag }), [service]));
  return (
    <>
      <Masthead title={view?.title ?? "Convalesce"} world={view?.world} />
      <Trouble message={trouble} />
      {view ? <Game view={view} /> : <main />}
    </>
  );
}
