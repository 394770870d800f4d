import { action } from "../../core/action.ts";
import { DAY, duration } from "../../core/clock.ts";
import { flag, maybe, patient, who } from "../../core/fields.ts";
import { namesOf } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { limit, living } from "../../core/scene.ts";
import { update } from "../../core/secrets.ts";
import { namesSaid } from "../../core/subjects.ts";
import { partyIn, pass } from "../../core/time.ts";
import { isWoundDay } from "../../core/world.ts";
import { withCooldown } from "../../mechanics/cooldowns.ts";
import { gainHitPoints, isHurt } from "../../mechanics/hit-points.ts";
import { renewSlots } from "../../mechanics/spell-slots.ts";
import { type Pathfinder, type Scene, SLEEP, type StepScene, setFree } from "./character.ts";
import { settleHours } from "./hour.ts";
import type { Settings } from "./settings.ts";

/** What a night's sleep restores. */
export function restore(scene: StepScene, one: Pathfinder, from: string, times = 1): void {
  renewSlots(one);
  update(one, "focusSpent", () => 0);
  one.refocusFor = 0;
  const amount = one.level * Math.max(scene.world.settings.leastCon, one.con) * times;
  const said = (): string => `${one.name} regains ${amount} from ${from}`;
  if (amount > 0 && isHurt(one)) gainHitPoints(scene, one, amount, { rule: "rest", said });
}

export function night(scene: StepScene, one: Pathfinder): void {
  const { settings } = scene.world;
  const hasSlept = one.sleptToday || one.busyWith === "sleep";
  one.sleptToday = false;
  if (one.dead || hasSlept) return;
  if (one.hardestToday === "overexertion")
    scene.journal?.say("rest", [one], `${one.name} has not slept, and regains nothing.`, { tone: "bad" });
  else if (one.hardestToday === "rest" && !isWoundDay(one, settings))
    restore(scene, one, "a whole day's rest", settings.restMultiplier);
  else restore(scene, one, "the night's rest");
}

const tooSoon = ({ name, cooldowns }: Pathfinder): string =>
  `${name} can gain nothing from more sleep for ${duration(cooldowns[SLEEP] as number)}.`;

export const sleep = Object.assign(
  action(
    "Passes eight hours of sleep, at any hour, in place of the coming dawn's rest.",
    {
      who: maybe(who, "Who sleeps. Everyone, if left out."),
      begin: flag("They lie down, and the hours pass with later waits.").meta({ title: "Only begin it", rare: true }),
    },
    (scene: Scene, fields) => {
      const { world, journal } = scene;
      const { sleepMinutes } = world.settings;
      const all = fields.who?.map((name) => living(scene, name, "who")) ?? world.characters.filter(({ dead }) => !dead);
      const isBarred = ({ cooldowns }: Pathfinder): boolean => SLEEP in cooldowns;
      const first = all[0] ?? refuse("Nobody is there to sleep.");
      if (all.every(isBarred)) limit(scene, all, tooSoon(first));
      const sleepers = [...new Set(all)].filter((one) => scene.override || !isBarred(one));
      const say = (who: Pathfinder[], text: string): void => {
        journal?.beginEvent();
        if (who.length > 0) journal?.say("sleep", who, text);
      };
      for (const one of all) if (!sleepers.includes(one)) say([one], tooSoon(one));
      // Someone hidden must not take the line about the others away from the players.
      for (const some of [false, true].map((isHidden) => sleepers.filter(({ hidden }) => hidden === isHidden)))
        say(some, `${namesSaid(namesOf(some))} ${some.length > 1 ? "sleep" : "sleeps"} for ${duration(sleepMinutes)}.`);
      for (const one of sleepers) {
        setFree(scene, one);
        Object.assign(one, { busyWith: "sleep", busyFor: sleepMinutes, refocusFor: 0, sleptToday: true });
        one.cooldowns = withCooldown(one.cooldowns, SLEEP, DAY);
      }
      if (!scene.isPartial) settleHours(partyIn(scene));
      if (!fields.begin) pass(scene, partyIn(scene), sleepMinutes);
    },
  ),
  { lasts: ({ sleepMinutes }: Settings) => sleepMinutes },
);

export const wake = action("Brings someone at 0 hit points round, with 1.", { patient }, (scene: Scene, fields) => {
  const patient = living(scene, fields.patient);
  if (patient.hp > 0) refuse(`${patient.name} is not at 0 hit points.`, "patient");
  gainHitPoints(scene, patient, 1, { rule: "wake", said: () => `${patient.name} stirs, on the game master's word` });
});
