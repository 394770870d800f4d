import { type LucideIcon, Redo2, Undo2, Users } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useEffectEvent, useLayoutEffect } from "react";
import type { View } from "../../app/service.ts";
import type { Action } from "../../core/ruleset.ts";
import { capital } from "../../core/words.ts";
import { changeLeave, USUAL_LEAVE } from "../advice/use-leave.ts";
import { host } from "../client.ts";
import { GameProvider } from "../forms/GameProvider.tsx";
import { useControls } from "../game.ts";
import type { Supposition } from "../odds/suppositions.ts";
import { useOdds } from "../odds/use-odds.ts";
import { PlayersSheet } from "../party/Print.tsx";
import { Button } from "../ui/Button.tsx";
import { historyKey } from "../ui/keys.ts";
import { Masthead, Trouble } from "../ui/Masthead.tsx";
import { saysToReload } from "../ui/Reload.tsx";
import { addressOf } from "./address.ts";
import { Lazy, LazyEditor } from "./Lazy.tsx";
import { NewsFlash } from "./NewsFlash.tsx";
import { Party } from "./Party.tsx";
import { useCampaign } from "./use-campaign.ts";
import { useDraft } from "./use-draft.ts";
import { WayBack } from "./WayBack.tsx";

const TABS = { party: "Party", odds: "Odds", journal: "Journal", rules: "Rules" };

interface Props {
  id: string;
  tab: string;
}

function Screen({
  id,
  tab,
  view,
  trouble,
  step,
}: Props & { view: View; trouble: string | undefined; step(verb: "undo" | "redo"): void }): ReactNode {
  const controls = useControls();
  const { rules } = view.world;
  const forecast = useOdds("forecast", view.world);
  const whatIf = useDraft<Supposition[]>({ name: "the what-if", empty: [], isShown: tab === "odds", view, step });
  const edits = useDraft({ name: "the rules being tried", empty: {}, isShown: tab === "balance", view, step });
  const arrows = tab === "balance" ? edits : whatIf;
  // Leave that was given in one campaign does not hold in the next.
  useEffect(() => () => changeLeave(USUAL_LEAVE), []);
  const bringIn = (files: File[] = []): void =>
    controls.show(<Lazy>{({ Import }) => <Import id={id} dropped={files} />}</Lazy>);
  const showPlayers = (): void => controls.show(<Lazy>{({ PlayersLink }) => <PlayersLink id={id} />}</Lazy>);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const verb = historyKey(event);
    const isTyping = (event.target as Element).matches("input:not([type=range], [type=checkbox]), textarea, dialog *");
    if (!verb || isTyping) return;
    event.preventDefault();
    arrows[verb]?.take();
  });
  const onDrop = useEffectEvent((event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0 && !document.querySelector("dialog")) bringIn(files);
    event.preventDefault();
  });
  // Listens before the first paint, so that a key pressed on sight of the party is not lost.
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", onKey, listening);
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", onDrop, listening);
    return () => listening.abort();
  }, []);

  const stepper = (verb: "undo" | "redo", icon: LucideIcon, keys: string): ReactNode => (
    <Button
      className={`quiet ${verb}`}
      icon={icon}
      label={arrows[verb] ? `${capital(verb)}: ${arrows[verb].said}` : capital(verb)}
      disabled={!arrows[verb]}
      aria-keyshortcuts={keys}
      data-repeats
      onClick={() => arrows[verb]?.take()}
    />
  );
  const nav = (
    <>
      <nav aria-label="This campaign">
        {Object.entries(TABS).map(([key, label]) => (
          <a
            key={key}
            href={addressOf({ id }, key)}
            aria-current={key === (tab === "edit" ? "rules" : tab) ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      {host.Copies && <host.Copies id={id} tag={view.tag} />}
    </>
  );
  return (
    <>
      <Masthead title={view.title} world={view.world} home nav={nav}>
        {stepper("undo", Undo2, "Control+Z")}
        {stepper("redo", Redo2, "Control+Y")}
        <Button className="quiet roomy" icon={Users} label="Players' view" onClick={showPlayers}>
          Players
        </Button>
      </Masthead>
      <Trouble message={trouble ?? (saysToReload(forecast.problem) ? forecast.problem : undefined)} />
      <PlayersSheet title={view.title} />
      {tab === "odds" ? (
        <Lazy>{({ Odds }) => <Odds suppositions={whatIf.value} change={whatIf.change} />}</Lazy>
      ) : tab === "journal" ? (
        <Lazy>{({ Journal }) => <Journal id={id} />}</Lazy>
      ) : tab === "balance" ? (
        <Lazy>{({ Balance }) => <Balance id={id} edits={edits.value} setEdits={edits.change} />}</Lazy>
      ) : tab === "edit" && rules ? (
        <LazyEditor>{({ CampaignEditor }) => <CampaignEditor id={id} rules={rules} />}</LazyEditor>
      ) : tab === "rules" || tab === "edit" ? (
        <Lazy>{({ Rules }) => <Rules id={id} edits={edits.value} setEdits={edits.reset} />}</Lazy>
      ) : (
        <Party forecast={forecast} lines={view.lines} onImport={bringIn} onPlayers={showPlayers} />
      )}
    </>
  );
}

export function Campaign({ id, tab }: Props): ReactNode {
  const { view, trouble, saving, news, setNews, send } = useCampaign(id);
  const apply = useCallback((action: Action) => send("do", action), [send]);
  const complain = useCallback((problem: string) => setNews({ problem }), [setNews]);
  if (!view) {
    return (
      <>
        <Masthead title="Convalesce" home />
        <Trouble message={trouble} />
        <main className="narrow row">{trouble && <WayBack key={trouble} id={id} />}</main>
      </>
    );
  }
  const step = (verb: "undo" | "redo"): void => void send(verb).catch((error: Error) => complain(error.message));
  return (
    <GameProvider world={view.world} apply={apply} onProblem={complain} saving={saving}>
      <Screen id={id} tab={tab} view={view} trouble={trouble} step={step} />
      <NewsFlash news={news} onClose={() => setNews()} />
    </GameProvider>
  );
}
