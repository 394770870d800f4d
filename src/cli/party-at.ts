import { basename } from "node:path";
import { isCampaignFile } from "../campaign/sqlite/header.ts";
import type { Contender } from "../odds/compare.ts";
import { playScenario } from "../scenario/run.ts";
import { withScenarioAt } from "./run.ts";

export type Json = { json?: boolean };

export async function partyAt(path: string): Promise<Contender> {
  if (isCampaignFile(path)) {
    const { ruleset, world } = (await import("../campaign/sqlite/file.ts")).withCampaign(path, (ledger) =>
      ledger.now(),
    );
    return { ruleset, world, label: basename(path) };
  }
  return { ...withScenarioAt(path, (scenario) => playScenario(scenario, { quiet: true })), label: basename(path) };
}
