// Areas, roads, the budget and scrolls. They are kept apart from a game's own actions, which also serve as steps to come.
import fc from "fast-check";
import { playScenario } from "../../src/scenario/run.ts";
import { act, between, common, name, often, pick } from "./games/parts.ts";

function scrolls(id) {
  const { ruleset, world } = playScenario({ ruleset: id });
  const [item] = ruleset.money.scrolls(world);
  if (!item) return [];
  const spell = pick(item.replace("scroll-of-", ""));
  return [
    often(2, act("stock", { item: pick(item), count: between(0, 2) })),
    often(3, act("cast", { patient: name, spell, scroll: pick(true), fromBudget: pick(0, 100) })),
  ];
}

export const bookkeepingIn = (id) =>
  fc.oneof(
    often(2, act("set-place", { place: common.place, area: pick("Wilds", "Town", null) })),
    often(2, act("road", { between: pick(["Inn", "Road"]), takes: pick(1, "4h") })),
    often(1, act("road", { between: pick(["Road", "Inn"]), clear: pick(true) })),
    often(1, act("may-spend", { amount: pick(0, 50, 600) })),
    ...scrolls(id),
  );
