import { Sampler } from "../dist/lib/core/chance.js";
import { DAY, untilDayEnds } from "../dist/lib/core/clock.js";
import { partyIn, pass } from "../dist/lib/core/time.js";
import { copyOf } from "../dist/lib/core/world.js";
import { forecast, plan } from "../dist/lib/index.js";
import { playScenario } from "../dist/lib/scenario/run.js";
import { median, ms, report, times } from "./measure.js";
import { questions } from "./workloads.js";

const PLAYS = 100_000;

/** The real engine, with no journal, from the end of the scenario until everyone is fit. */
function sampling(scenario) {
  const { ruleset, world } = playScenario(scenario, { quiet: true });
  const dice = new Sampler(1);
  const started = performance.now();
  for (let play = 0; play < PLAYS; play++) {
    const scene = { ruleset, world: copyOf(world), dice };
    const party = partyIn(scene);
    while (scene.world.minute < world.minute + 60 * DAY && !party.members.every(ruleset.health.isFit))
      pass(scene, party, untilDayEnds(scene.world.minute));
  }
  return performance.now() - started;
}

const timed = questions().map(({ name, call, scenario, options }) => {
  const ask = () => (call === "plan" ? plan : forecast)(scenario, options);
  return { name, call, scenario, exact: ask().exact, time: median(ask, { time: 2000 }) };
});
report("Odds", [
  ["question", "exact", "time", "100,000 plays", "faster by"],
  ...timed.map(({ name, call, scenario, exact, time }) => {
    const baseline = sampling(scenario);
    return [`${call} ${name}`, exact, ms(time), ms(baseline), times(baseline / time)];
  }),
]);
