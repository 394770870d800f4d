import { namesOf } from "../../core/names.ts";
import type { Runner, RunnerWorld } from "../../rulesets/shadowitz/runner.ts";
import { boxesOf } from "../../rulesets/shadowitz/track.ts";
import type { Offer } from "../forms/Menu.tsx";

/** The best first. */
const skilled = ({ characters }: RunnerWorld, skill: "sorcery" | "medicine"): string[] =>
  namesOf(characters.filter((one) => one[skill]).sort((a, b) => (b[skill]?.pool ?? 0) - (a[skill]?.pool ?? 0)));

export function healing({ name }: Runner, world: RunnerWorld, target: { box: number } | { injury: string }): Offer {
  const what = "box" in target ? `box ${target.box}` : target.injury;
  return {
    group: "Magic",
    label: `Heal ${what}`,
    title: `Heal ${name}'s ${what}`,
    action: { do: "heal", patient: name, ...target },
    healers: skilled(world, "sorcery"),
    lacking: "Nobody in the party has sorcery.",
    only: ["healer", "bonus", "successes", "underEssence", ...("box" in target ? ["apply"] : [])],
    first: ["healer"],
    verb: "Cast",
  };
}

export function healingOffers(runner: Runner, world: RunnerWorld): Offer[] {
  const { name: patient, injuries } = runner;
  const medicine = {
    group: "Medicine",
    healers: skilled(world, "medicine"),
    lacking: "Nobody in the party has medicine.",
    first: ["healer"],
  };
  return [
    ...boxesOf(runner.wounds)
      .reverse()
      .map((box) => healing(runner, world, { box })),
    ...injuries.map(({ name }) => healing(runner, world, { injury: name })),
    {
      ...medicine,
      label: "Tend today",
      title: `Tend ${patient} today`,
      action: { do: "doctor", patient },
      verb: "Tend",
    },
    {
      ...medicine,
      label: "Take into care",
      title: `Care for ${patient}`,
      action: { do: "care", patient },
      verb: "Give the order",
    },
    ...injuries.map(({ name: injury, treatment }) =>
      treatment
        ? {
            group: "Medicine",
            label: `Interrupt treating ${injury}`,
            title: "Interrupt",
            action: { do: "interrupt", patient, injury },
            atOnce: true,
          }
        : {
            ...medicine,
            label: `Treat ${injury}`,
            title: `Treat ${patient}'s ${injury}`,
            action: { do: "treat", patient, injury },
            verb: "Treat",
          },
    ),
  ];
}

export function offers(runner: Runner, world: RunnerWorld): Offer[] {
  const patient = runner.name;
  return [
    ...healingOffers(runner, world),
    {
      group: "Harm",
      label: "Damage",
      title: `Damage to ${patient}`,
      action: { do: "damage", patient },
      probe: { amount: 1 },
    },
    {
      group: "Harm",
      label: "Injure",
      title: `Injure ${patient}`,
      action: { do: "injure", patient, level: "light" },
      open: ["level"],
      probe: { injury: "?" },
    },
  ];
}
