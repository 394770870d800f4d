import { Pin } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import type { PlayersService, PlayersView } from "../app/service.ts";
import type { Character } from "../core/world.ts";
import { rulesetOf } from "../rulesets/index.ts";
import { GameContext } from "./game.ts";
import { useLive, withItsGame } from "./live.ts";
import { useOdds } from "./odds/use-odds.ts";
import { Card } from "./party/Card.tsx";
import { Lines } from "./party/Lines.tsx";
import { PartyOutlook, Places } from "./party/Places.tsx";
import { Story } from "./party/Story.tsx";
import { type Table, TableContext, useLayout } from "./party/table.ts";
import { usePin } from "./party/use-pin.ts";
import { ViewSwitch } from "./party/ViewSwitch.tsx";
import { Masthead, Trouble } from "./ui/Masthead.tsx";
import { saysToReload } from "./ui/Reload.tsx";

/** A snapshot has older lines after these, for the stories. */
const LATELY = 12;

function Game({ view, service }: { view: PlayersView; service: PlayersService }): ReactNode {
  const { world, lines } = view;
  const game = { ruleset: rulesetOf(world), world };
  const forecast = useOdds("forecast", world);
  const layout = useLayout(game);
  const [pinned, setPin] = usePin(view);
  const [reading, setReading] = useState<Character>();
  // The players' ids close up when someone is hidden, and a key does not change.
  const read = reading && world.characters.find(({ key }) => key === reading.key);
  const player: Table["player"] = {
    pinned: pinned?.id,
    pin(character) {
      setPin(character === pinned ? undefined : character);
      scrollTo(0, 0);
    },
    read: setReading,
  };
  return (
    <GameContext value={game}>
      {saysToReload(forecast.problem) && <Trouble message={forecast.problem} />}
      <main className="with-aside party">
        <div className="stack">
          <TableContext value={{ ...layout, player }}>
            {pinned && (
              <section className="place pinned">
                <div className="place-head">
                  <Pin />
                  <h2>Pinned</h2>
                  <span className="muted">at {pinned.place}</span>
                </div>
                <Card character={pinned} forecast={forecast} />
              </section>
            )}
            <Places forecast={forecast} />
          </TableContext>
          {world.characters.length === 0 ? (
            <p className="empty">Nobody is in the party yet.</p>
          ) : (
            <div className="row">
              <ViewSwitch {...layout} />
            </div>
          )}
        </div>
        <div className="stack">
          <PartyOutlook forecast={forecast} />
          <section className="panel">
            <h2>Lately</h2>
            <Lines lines={lines.slice(0, LATELY)} isPartial={!service.story} />
          </section>
        </div>
      </main>
      {read && <Story character={read} view={view} service={service} onClose={() => setReading(undefined)} />}
    </GameContext>
  );
}

export function Players({ service }: { service: PlayersService }): ReactNode {
  const { view, trouble } = useLive(useCallback((tag) => service.view({ tag }).then(withItsGame), [service]));
  return (
    <>
      <Masthead title={view?.title ?? "Convalesce"} world={view?.world} />
      <Trouble message={trouble} />
      {view ? <Game view={view} service={service} /> : <main />}
    </>
  );
}
