import { damageHarms, type Harms } from "../../core/harms.ts";
import type { HeroWorld } from "./hero.ts";

export const harms: Harms<HeroWorld> = {
  ...damageHarms,
  underWay({ name, bleedsIn, poisoning, diseases, doses }) {
    const begun = (what: string, ...rules: string[]) => [
      { said: `${name}'s ${what}`, rules: rules.map((rule) => rule.split(".")) },
    ];
    const slowed = poisoning?.treated ? ["slowPoisonHours"] : [];
    return [
      ...(bleedsIn > 0 ? begun("bleeding", "bleedMinutes") : []),
      ...(poisoning ? begun("poisoning", "poisonRounds", "roundMinutes", ...slowed) : []),
      ...diseases.flatMap((one) => (one.treated && one.diesIn !== null ? begun(one.name, "slowDiseaseHours") : [])),
      ...doses.flatMap(({ remedy }) => begun(`dose of ${remedy}`, `${remedy}Hours`, `remedies.${remedy}`)),
    ];
  },
};
