import { parse } from "node:path";
import { type Archive, archiveFromScenario, archiveOf } from "../campaign/archive.ts";
import { withChangeOfRules } from "../campaign/change-rules.ts";
import { exportOf } from "../campaign/export.ts";
import { archiveIn } from "../campaign/from-file.ts";
import { type Ledger, type Present, preview } from "../campaign/ledger.ts";
import { createCampaign, withCampaign } from "../campaign/sqlite/file.ts";
import { isCampaignFile } from "../campaign/sqlite/header.ts";
import { summaryOf } from "../campaign/summary.ts";
import type { Line } from "../core/journal.ts";
import { LIMITS } from "../core/limits.ts";
import { readAction } from "../core/play.ts";
import { refuse } from "../core/refusal.ts";
import { secondActIn } from "../core/rounds.ts";
import { CHANGE_RULES } from "../core/rules.ts";
import type { Action } from "../core/ruleset.ts";
import { bytesAt } from "../files/disk.ts";
import { GAMES, rulesetCalled, rulesetOf } from "../rulesets/index.ts";
import { resultOf } from "../scenario/run.ts";
import { actionLines, actionsLines } from "./action-help.ts";
import { actionFrom } from "./fields.ts";
import { journalLines } from "./journal.ts";
import { partyLines } from "./party.ts";
import type { Json } from "./party-at.ts";
import { gameCalled, rulesetAt, withItsRules } from "./rules-at.ts";
import { paint, print, printJson, printJsonText, printMessage } from "./terminal.ts";

type Party = Pick<Present, "ruleset" | "world">;
type Played = Party & { lines: Line[] };
type DryRun = { dryRun?: boolean | undefined };

export const opened = <T>(path: string, work: (ledger: Ledger) => T): T =>
  withCampaign(path, work, { warn: printMessage });

/** What was just done, and the party after it. */
function report(heading: string, { ruleset, world }: Party, log: Line[], { json }: Json): void {
  if (json) printJson(resultOf({ ruleset, world, log }));
  else print(heading ? [paint("bold", heading)] : [], journalLines(log, world), partyLines(ruleset, world));
}

export function play(ledger: Ledger, action: Action, { dryRun }: DryRun): Played {
  if (dryRun) {
    const outcome = preview(ledger.now().world, action);
    return { ...outcome, ruleset: rulesetOf(outcome.world) };
  }
  const turn = ledger.do(action);
  return { ...turn, lines: turn.entry.lines };
}

export function reportPlayed(played: Played, options: DryRun & Json): void {
  report(options.dryRun ? "A dry run: nothing is saved." : "", played, played.lines, options);
}

function archiveAt(path: string, title: string): Archive {
  if (isCampaignFile(path)) return opened(path, archiveOf);
  return archiveIn(path, bytesAt(path, LIMITS.exportBytes), title, (scenario) => withItsRules(scenario, path));
}

export function create(path: string, options: { ruleset?: string; from?: string; seed?: number } & Json): void {
  const { from, seed } = options;
  const ruleset = options.ruleset && gameCalled(options.ruleset);
  const title = parse(path).name.slice(0, LIMITS.nameLength) || "Campaign";
  createCampaign(path, from === undefined ? archiveFromScenario({ ruleset, seed }, title) : archiveAt(from, title));
  printMessage(`Started ${path}.`);
  show(path, options);
}

export function act(path: string, name: string, words: string[], options: { through?: boolean } & DryRun & Json): void {
  opened(path, (ledger) => {
    const { ruleset, world } = ledger.now();
    const action = actionFrom(withChangeOfRules(ruleset), name, words);
    const isChange = action.do === CHANGE_RULES;
    if (isChange && typeof action.rules === "string") action.rules = rulesetAt(action.rules).rules;
    if (options.through && action.do !== "wait") refuse("--through goes only with wait.");
    if (options.through) action.stopForTrouble = false;
    const done = play(ledger, action, options);
    reportPlayed(done, options);
    const caution = !isChange && secondActIn(ruleset, world, readAction(ruleset, action));
    if (caution) printMessage(caution);
    if (!action.untilFit && !action.untilReady && done.lines.some(({ rule }) => rule === "wait-stopped"))
      printMessage("The wait stopped early. To wait through trouble, add --through.");
  });
}

export function actionHelp(path: string | undefined, name: string | undefined): void {
  const ruleset = path === undefined ? undefined : opened(path, (ledger) => withChangeOfRules(ledger.now().ruleset));
  if (ruleset && name) print(actionLines(ruleset, name));
  else print(...(ruleset ? [ruleset] : GAMES.map(({ id }) => rulesetCalled(id))).map(actionsLines));
}

export function step(direction: "undo" | "redo", path: string, options: Json): void {
  const turn = opened(path, (ledger) => ledger[direction]());
  const summary = summaryOf(turn.entry);
  const lines = turn.entry.lines.filter(({ text }, at) => options.json || at > 0 || text !== summary);
  // Lines that were taken back must not read as fresh events.
  const marked =
    direction === "redo" || options.json
      ? lines
      : lines.map(({ tone, text, ...line }) => ({ ...line, text: `(undone) ${text}` }));
  report(`${direction === "undo" ? "Undone" : "Redone"}: ${summary}`, turn, marked, options);
}

/** So that `show` takes no longer as a campaign grows. `log` has the whole journal. */
const SHOWN_ENTRIES = 500;

export function show(path: string, { json }: Json): void {
  const [now, entries] = opened(path, (ledger) =>
    ledger.reading(() => [ledger.now(), ledger.latest(json ? SHOWN_ENTRIES + 1 : 0)] as const),
  );
  const log = entries
    .slice(0, SHOWN_ENTRIES)
    .reverse()
    .flatMap(({ lines }) => lines);
  if (json) printJson({ ...resultOf({ ...now, log }), ...(entries.length > SHOWN_ENTRIES && { logIsPartial: true }) });
  else report(`${now.title} · ${now.ruleset.title}`, now, [], {});
}

export function exportCampaign(path: string): void {
  const decoder = new TextDecoder();
  for (const piece of exportOf(opened(path, archiveOf))) printJsonText(decoder.decode(piece));
}
