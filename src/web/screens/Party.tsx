import { Ellipsis, HeartPulse, Keyboard, ListOrdered, SunMoon, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { Line } from "../../core/journal.ts";
import { healsInMinutes } from "../../odds/timeline.ts";
import { useAdvice } from "../advice/use-advice.ts";
import { useControls, useGame } from "../game.ts";
import type { Answer } from "../odds/use-odds.ts";
import { ChosenBar } from "../party/ChosenBar.tsx";
import { Lines } from "../party/Lines.tsx";
import { Opener } from "../party/Opener.tsx";
import { PartyMoves } from "../party/PartyMoves.tsx";
import { PartyOutlook, Places } from "../party/Places.tsx";
import { ShortcutList, useShortcuts } from "../party/Shortcuts.tsx";
import { Beginnings } from "../party/Stock.tsx";
import { TimeBar } from "../party/TimeBar.tsx";
import { TableContext, useChoice, useLayout } from "../party/table.ts";
import { AddCharacters, Utilities } from "../party/Utilities.tsx";
import { ViewSwitch } from "../party/ViewSwitch.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { switchTheme } from "../ui/Masthead.tsx";
import { useIsPhone } from "../ui/media.ts";
import { Lazy, usePrefetch } from "./Lazy.tsx";

interface Props {
  forecast: Answer<"forecast">;
  lines: readonly Line[];
  onImport(): void;
  onPlayers(): void;
}

export function Party({ forecast, lines, onImport, onPlayers }: Props): ReactNode {
  const game = useGame();
  const controls = useControls();
  const isEmpty = game.world.characters.length === 0;
  const layout = useLayout(game);
  const choice = useChoice(game.world);
  const isPhone = useIsPhone();
  const mayAdvise = usePrefetch();
  const plan = useAdvice(mayAdvise ? game.world : undefined);
  useShortcuts();
  const showMore = (): void =>
    controls.show(
      <Dialog title="More" onClose={() => controls.show()}>
        <div className="dialog-body">
          <Utilities onImport={onImport}>
            <Button icon={Users} onClick={onPlayers}>
              Players' view
            </Button>
            <ViewSwitch
              {...layout}
              switchView={() => {
                layout.switchView();
                controls.show();
              }}
            />
            <Button icon={SunMoon} onClick={switchTheme}>
              Light or dark
            </Button>
          </Utilities>
        </div>
      </Dialog>,
    );
  const advice = !isEmpty && mayAdvise && <Lazy>{({ Advice }) => <Advice />}</Lazy>;
  return (
    <main className="with-aside party">
      <div className="stack">
        {isEmpty ? (
          <section className="panel empty">
            <h2>Who needs mending?</h2>
            <div className="row">
              <AddCharacters className="primary" onImport={onImport} />
            </div>
          </section>
        ) : (
          <div className="toolbar unprinted">
            <TimeBar />
            {!isPhone && <PartyMoves />}
            <Opener icon={ListOrdered} aria-keyshortcuts="P" opens={({ PartyGrid }) => <PartyGrid />}>
              Enter harm
            </Opener>
            {healsInMinutes(game.ruleset) && (
              <Opener className="primary" icon={HeartPulse} aria-keyshortcuts="U" opens={({ HealUp }) => <HealUp />}>
                Heal up
              </Opener>
            )}
            {isPhone ? (
              <Button className="quiet" icon={Ellipsis} label="More" onClick={showMore} />
            ) : (
              <>
                <ViewSwitch {...layout} />
                <Button
                  className="quiet for-keys"
                  icon={Keyboard}
                  label="Keyboard shortcuts"
                  aria-keyshortcuts="?"
                  onClick={() => controls.show(<ShortcutList />)}
                />
              </>
            )}
          </div>
        )}
        {isPhone && !isEmpty && <PartyMoves />}
        <TableContext value={{ ...layout, ...choice }}>
          <Places forecast={forecast}>{isPhone && advice}</Places>
          <ChosenBar />
        </TableContext>
        {isEmpty ? (
          <div className="row utilities">
            <Beginnings />
          </div>
        ) : (
          !isPhone && <Utilities onImport={onImport} />
        )}
      </div>
      <div className="stack unprinted">
        {!isPhone && advice}
        <PartyOutlook forecast={forecast} plan={plan} />
        <section className="panel">
          <h2>Lately</h2>
          <Lines lines={lines.slice(0, 8)} />
        </section>
      </div>
    </main>
  );
}
