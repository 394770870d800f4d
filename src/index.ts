import type { Scenario } from "./core/scenario.ts";
import { type RunResult, resultOf, tell } from "./story/run.ts";

export type { Line } from "./core/journal.ts";
export { Refusal } from "./core/refusal.ts";
export type { RunResult, Scenario };

/** Plays a scenario, and gives the journal and the party as it ends. Throws a `Refusal` for bad input. */
export const run = (scenario: Scenario): RunResult => resultOf(tell(scenario));
