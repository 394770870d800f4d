import { readParty } from "../../src/importers/index.ts";
import { previewOf } from "../../src/importers/preview.ts";
import { rulesetCalled } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { hosted } from "../support/service.ts";

export async function reading(id, contents, name = "party.csv", sheet = undefined) {
  const { ruleset, world } = playScenario({ ruleset: id });
  return readParty(name, Buffer.from(contents), ruleset, world, sheet);
}

/** A cell that is asked about stops an import, as a refusal does. */
async function sheets(id, ...parts) {
  const { drafts } = await reading(id, ...parts);
  for (const { draft, problems } of previewOf(drafts, playScenario({ ruleset: id })).rows)
    for (const { field, why } of problems) throw new Error(`${draft.source}: ${field}: ${why}`);
  return drafts.map(({ sheet }) => sheet);
}

export const heroes = (...parts) => sheets("swords-wizardry", ...parts);
export const runners = (...parts) => sheets("shadowitz", ...parts);
export const pathfinders = (...parts) => sheets("treat-wounds", ...parts);

/** A Pathfinder campaign to bring files into. */
export function campaign(scenario = {}) {
  const { service, id, play } = hosted({ ruleset: "pf2e", ...scenario });
  const worldNow = async () => (await service.view({ id })).world;
  const bring = async (text) => {
    const { drafts } = await service.readParty({ id, file: new File([text], "a.json") });
    await play(previewOf(drafts, { ruleset: rulesetCalled("pf2e"), world: await worldNow() }).action);
  };
  return { bring, play, worldNow };
}

export const namesIn = ({ drafts }) => drafts.map(({ sheet }) => sheet.name);
