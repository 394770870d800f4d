import type { Harms } from "../../core/harms.ts";
import { capital } from "../../core/words.ts";
import type { RunnerWorld } from "./runner.ts";
import { LEVELS } from "./settings.ts";
import { BOXES, highest } from "./track.ts";

export const harms: Harms<RunnerWorld> = {
  cases: (patient) => [
    ...Array.from({ length: BOXES }, (_, at) => ({
      group: "Wounds",
      label: `Box ${at + 1}`,
      action: { do: "damage", patient, amount: at + 1 },
    })),
    ...LEVELS.map((level) => ({
      group: "Injuries",
      label: capital(level),
      action: { do: "injure", patient, injury: "injury", level },
    })),
  ],
  penalty: { name: "penalty dice", short: "dice" },
  toll: { name: "drain", of: ({ drain }) => highest(drain) },
  underWay: ({ name: patient, injuries }) =>
    injuries.flatMap(({ name, level, treatment, retryIn }) => {
      const whose = `${patient}'s ${name}`;
      if (treatment) return { said: `the treatment of ${whose}`, rules: [["treatments", level]] };
      if (retryIn === 0) return [];
      return { said: `the wait for a new roll on ${whose}`, rules: [["treatments", level, "minimumMinutes"]] };
    }),
};
