import { ClipboardCopy, FileUp, Keyboard, Printer, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import type { Line } from "../../core/journal.ts";
import { useAdvice } from "../advice/use-advice.ts";
import { useControls, useGame } from "../game.ts";
import { AfterAFight } from "../heal/AfterAFight.tsx";
import type { Answer } from "../odds/use-odds.ts";
import { ChosenBar } from "../party/ChosenBar.tsx";
import { Lines } from "../party/Lines.tsx";
import { adding } from "../party/offers.ts";
import { PartyOutlook, Places } from "../party/Places.tsx";
import { PrintDialog } from "../party/Print.tsx";
import { ShortcutList, useShortcuts } from "../party/Shortcuts.tsx";
import { Beginnings } from "../party/Stock.tsx";
import { TimeBar } from "../party/TimeBar.tsx";
import { TableContext, useChoice, useLayout } from "../party/table.ts";
import { ViewSwitch } from "../party/ViewSwitch.tsx";
import { Button } from "../ui/Button.tsx";
import { useIsPhone } from "../ui/media.ts";
import { Lazy } from "./Lazy.tsx";

interface Props {
  forecast: Answer<"forecast">;
  lines: readonly Line[];
  onImport(): void;
}

export function Party({ forecast, lines, onImport }: Props): ReactNode {
  const game = useGame();
  const controls = useControls();
  const isEmpty = game.world.characters.length === 0;
  const layout = useLayout(game);
  const choice = useChoice(game.world);
  const isPhone = useIsPhone();
  const plan = useAdvice(game.world);
  useShortcuts();
  const viewing = (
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
  );
  const newcomers = (
    <>
      <Button className={isEmpty ? "primary" : ""} icon={UserPlus} onClick={() => controls.begin(adding(game))}>
        Add a character
      </Button>
      <Button icon={FileUp} onClick={() => onImport()}>
        Import
      </Button>
    </>
  );
  const utilities = (
    <div className="row unprinted">
      {!isEmpty && newcomers}
      <Beginnings />
      <Button icon={Printer} onClick={() => controls.show(<PrintDialog />)}>
        Print
      </Button>
      {!isEmpty && (
        <Button icon={ClipboardCopy} onClick={() => controls.show(<Lazy>{({ CopyStatus }) => <CopyStatus />}</Lazy>)}>
          Copy as Markdown
        </Button>
      )}
      {!isEmpty && isPhone && viewing}
    </div>
  );
  return (
    <main className="with-aside party">
      <div className="stack">
        {isEmpty ? (
          <section className="panel empty">
            <h2>Who needs mending?</h2>
            <p className="muted">Add the party by hand, or drop in a spreadsheet or a character's save.</p>
            <div className="row">{newcomers}</div>
          </section>
        ) : (
          <div className="toolbar unprinted">
            <TimeBar />
            {!isPhone && viewing}
          </div>
        )}
        {!isEmpty && <AfterAFight />}
        <TableContext value={{ ...layout, ...choice }}>
          <Places forecast={forecast} />
          <ChosenBar />
        </TableContext>
        {!isPhone && utilities}
      </div>
      <div className="stack unprinted">
        {!isEmpty && <Lazy>{({ Advice }) => <Advice />}</Lazy>}
        {isPhone && utilities}
        <PartyOutlook forecast={forecast} plan={plan} />
        <section className="panel">
          <h2>Lately</h2>
          <Lines lines={lines.slice(0, 8)} />
        </section>
      </div>
    </main>
  );
}
