import "../no-eval.ts";
import { UNFETCHED } from "../../core/words.ts";
import type { World } from "../../core/world.ts";
import { forecastFor } from "../../odds/forecast.ts";
import { fetchGameOf, rulesetOf } from "../../rulesets/index.ts";
import type { QUESTIONS } from "./questions.ts";

export type Questions = typeof QUESTIONS & { forecast: typeof forecastFor };

export interface Question {
  kind: keyof Questions;
  world: World;
  options: object;
}

/** A forecast does not wait for the planner to be fetched. */
const answererOf = async (kind: Question["kind"]): Promise<Questions[typeof kind]> =>
  kind === "forecast" ? forecastFor : (await import("./questions.ts")).QUESTIONS[kind];

addEventListener("message", async ({ data: { kind, world, options } }: MessageEvent<Question>) => {
  const [answer] = await Promise.all([answererOf(kind), fetchGameOf(world)]).catch(() => []);
  if (!answer) return postMessage({ problem: UNFETCHED });
  const onProgress = (progress: number): void => postMessage({ progress });
  try {
    postMessage({ value: answer(rulesetOf(world), world, { ...options, onProgress }) });
  } catch (error) {
    postMessage({ problem: (error as Error).message });
  }
});
