import { isCampaignFile } from "../campaign/sqlite/header.ts";
import { dayOf } from "../core/clock.ts";
import { LIMITS } from "../core/limits.ts";
import { refuse } from "../core/refusal.ts";
import { bytesAt } from "../files/disk.ts";
import { withScenario } from "../files/scenario.ts";
import { textOf } from "../files/text.ts";
import { type PlayedScenario, playScenario, resultOf } from "../scenario/run.ts";
import { journalLines } from "./journal.ts";
import { partyLines } from "./party.ts";
import { withItsRules } from "./rules-at.ts";
import { paint, plain, print, printJson } from "./terminal.ts";

export const withScenarioAt = <T>(path: string, use: (scenario: unknown) => T): T =>
  withScenario(path, textOf(bytesAt(path, LIMITS.scenarioBytes)), (scenario) => use(withItsRules(scenario, path)));

export function run(path: string, options: { json?: boolean; seed?: number }): void {
  if (isCampaignFile(path)) refuse(`${path}: This is a campaign, and run takes a scenario. Try show or log.`);
  const story = withScenarioAt(path, (scenario) => playScenario(scenario, { seed: options.seed }));
  if (options.json) printJson(resultOf(story));
  else printStory(story);
}

function printStory(story: PlayedScenario): void {
  const { ruleset, world, log, needs, title } = story;
  const heading =
    paint("bold", title ?? ruleset.title) + paint("dim", ` · ${title ? `${ruleset.title} · ` : ""}seed ${world.seed}`);
  const asked = needs && [
    plain(
      `Action ${needs.action} needs ${needs.why}${needs.into === "rolls" ? `, on the night of day ${dayOf(needs.minute) - 1}` : ""}.`,
    ),
    `Roll ${needs.count}d${needs.sides}, add the faces to its ${needs.into}, and run it again.`,
  ];
  print([heading], journalLines(log, world), partyLines(ruleset, world), asked ?? []);
}
