import { areaOf, roadsFrom } from "../core/areas.ts";
import { healersFor, movesFor } from "../core/moves.ts";
import { named, namesOf } from "../core/names.ts";
import { outcomeOf } from "../core/play.ts";
import type { Action } from "../core/ruleset.ts";
import { hurtIn, isCounted } from "../core/scene.ts";
import { placeCalled } from "../core/sheet.ts";
import type { Character } from "../core/world.ts";
import type { Question } from "../planner/question.ts";
import { timelineOf } from "./timeline.ts";

/** Setting out now for another area. */
export interface Walk {
  to: string;
  minutes: number;
  who: string[];
  /** Only the hurt and their healers go. */
  isSplit: boolean;
  /** What the places need for it, and then its steps. */
  first: Action[];
  steps: Action[];
}

type Walked = { walk: Walk; question: Question };

/** Where travellers are on the way: away from the beds and the prices that they have left. */
export const ROAD = "The road";
const MOST_ROADS = 3;

/** The same question for each walk that the party could take. There is none if it has a journey of its own. */
export function walksFrom(question: Question): Walked[] {
  const { ruleset, world, timeline, goesAbout, allows } = question;
  const { health } = ruleset;
  const hurt = hurtIn(ruleset, world);
  const from = (hurt.find((one) => health.isDying?.(one)) ?? hurt.find((one) => isCounted(ruleset, one)))?.place;
  if (!goesAbout || from === undefined || timeline.events.some(({ action }) => action.do === "move")) return [];
  const goes = world.characters.filter(
    (one) => !health.isDead(one) && (!one.hidden || !one.npc) && areaOf(world, one.place) === areaOf(world, from),
  );
  const moves = hurt.flatMap((one) => movesFor(ruleset, one, world)).filter(({ help }) => help);
  const healers = new Set(moves.flatMap((move) => healersFor(move, world)));
  const few = goes.filter((one) => hurt.includes(one) || healers.has(one));
  // The unconscious are carried, if there is anyone to carry them.
  const parties = [goes, ...(few.length < goes.length ? [few] : [])].filter((party) =>
    party.some((one) => !health.isOut(one, world.settings)),
  );
  return roadsFrom(world, from)
    .filter(({ to }) => allows({ kind: "medicine" }, { do: "move", who: namesOf(goes), place: to.name }))
    .slice(0, MOST_ROADS)
    .flatMap(({ to, minutes }) =>
      parties.map((party) => setOut(question, party, { to: to.name, minutes, isSplit: party === few })),
    );
}

function setOut(
  question: Question,
  party: readonly Character[],
  road: Pick<Walk, "to" | "minutes" | "isSplit">,
): Walked {
  const { ruleset, world, timeline } = question;
  const who = namesOf(party);
  const leavesPrices = party.some(({ place }) => placeCalled(world, place).prices);
  const first = leavesPrices && !named(world.places, ROAD) ? [{ do: "add-place", name: ROAD, area: ROAD }] : [];
  const start = first.reduce((before, action) => outcomeOf(ruleset, before, action).world, world);
  const steps = [
    ...(leavesPrices ? [{ do: "move", who, place: ROAD }] : []),
    { do: "activity", who, level: "light" },
    { do: "wait", minutes: road.minutes },
    { do: "move", who, place: road.to },
    { do: "activity", who, level: "rest" },
  ];
  const own = timelineOf(ruleset, start, timeline.stepMinutes, timeline.steps, steps).events;
  const events = [...own, ...timeline.events].sort((a, b) => a.minute - b.minute);
  return {
    walk: { ...road, who, first, steps },
    question: { ...question, world: start, timeline: timeline.withEvents(events) },
  };
}
