import { countdownSaid, deadlineAhead } from "../core/calendar.ts";
import type { World } from "../core/world.ts";
import { deadlineStep } from "../odds/aim.ts";
import { stepsSaid } from "../odds/words/steps.ts";

/** How far a command is asked to look, and the file of the steps to come. */
export interface Ahead {
  days?: number;
  steps?: number | undefined;
  every?: string;
  then?: string;
}

export interface Mark {
  step: number;
  /** For a column, and in a sentence where the column does not say it all. */
  head: string;
  said: string[];
  /** It was asked for, or is the deadline. */
  isChosen: boolean;
  isDeadline: boolean;
}

/** The step whose chance a table gives: the last that was asked for, or else the deadline's. */
export function markOf(world: World, asked: Ahead, stepMinutes: number, last: number): Mark {
  const isChosen = asked.days !== undefined || asked.steps !== undefined;
  const [deadline, step] = [deadlineAhead(world), deadlineStep(world, stepMinutes)];
  if (isChosen || !deadline || step === undefined || step > last)
    return { step: last, head: `within ${stepsSaid(last, { stepMinutes })}`, said: [], isChosen, isDeadline: false };
  const { when, left } = countdownSaid(world, deadline);
  return {
    step,
    head: "in time",
    said: [`“In time” is by the deadline (${deadline.name}): ${when}, ${left}.`],
    isChosen: true,
    isDeadline: true,
  };
}
