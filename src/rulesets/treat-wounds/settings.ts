import * as z from "zod";
import { time, whole } from "../../core/fields.ts";
import { commonSettings, setting } from "../../core/settings.ts";
import { formula } from "../../mechanics/formula.ts";
import { ROWS, row } from "./healing.ts";

export const RANKS = ["trained", "expert", "master", "legendary"] as const;
export type Rank = (typeof RANKS)[number];

export const medicine = z.strictObject({
  rank: z.enum(RANKS).describe("The proficiency in Medicine."),
  modifier: whole(-20, 100).describe("All that is added to the d20."),
});

export type Medicine = z.infer<typeof medicine>;

const byRank = (each: z.ZodNumber): z.ZodObject<Record<Rank, z.ZodNumber>> =>
  z.strictObject({ trained: each, expert: each, master: each, legendary: each });
const ranked = (trained: number, expert: number, master: number, legendary: number): Record<Rank, number> => ({
  trained,
  expert,
  master,
  legendary,
});

const points = whole(0, 1000);
const minutes = time("minutes", whole(1, 43_200));
const byName = z.record(z.string(), formula);

const rule = <T extends z.ZodType>(schema: T, usual: z.infer<T>, title: string, description: string): T =>
  setting(schema, usual, "base game", title, description);

const HEAL = Object.fromEntries(
  Array.from({ length: 10 }, (_, below) => [`heal-${below + 1}`, `${below + 1}d8+${8 * (below + 1)}`]),
);

export const settings = z.strictObject({
  dcs: rule(byRank(whole(1, 100)), ranked(15, 20, 30, 40), "DCs", "The DC that each rank in Medicine opens."),
  addedHealing: rule(byRank(points), ranked(0, 10, 30, 50), "Added healing", "What a success adds at each rank's DC."),
  successDice: rule(formula, "2d8", "A success heals", "Before the DC's amount is added."),
  criticalDice: rule(formula, "4d8", "A critical success heals", "Before the DC's amount is added."),
  harmDice: rule(formula, "1d8", "A critical failure deals", "The damage to the patient."),
  criticalMargin: rule(whole(1, 100), 10, "Critical margin", "A check this far from the DC, either way, is critical."),
  dcAdjustment: rule(whole(-100, 100), 0, "DC adjustment", "Added to every check's DC, as in a storm."),
  proficiencyWithoutLevel: rule(z.boolean(), false, "Proficiency without Level", "Assurance leaves the level out."),
  treatMinutes: rule(minutes, 10, "Treat Wounds takes", "How long the healer is busy."),
  immuneMinutes: rule(minutes, 60, "Between treatments", "From the start of one Treat Wounds to the patient's next."),
  hourMinutes: rule(minutes, 60, "The full hour takes", "How long a success goes on in all, to heal double."),
  woundedMinutes: rule(minutes, 10, "Wounded ends after", "The rest at full hit points that ends it."),

  continualMinutes: rule(minutes, 10, "Continual Recovery", "The time between treatments, with that feat."),
  wardPatients: rule(byRank(whole(1, 100)), ranked(2, 2, 4, 8), "Ward Medic", "The patients at once, by rank."),
  assuranceBase: rule(whole(0, 100), 10, "Assurance", "What stands for the d20. Level and proficiency are added."),
  proficiency: rule(byRank(whole(0, 100)), ranked(2, 4, 6, 8), "Proficiency", "What each rank adds to Assurance."),
  medicHealing: rule(byRank(points), ranked(0, 5, 10, 15), "Medic", "What a medic adds at each rank's DC."),
  cutDie: rule(whole(2, 100), 8, "Risky Surgery's die", "The sides of the die of damage that it deals first."),
  riskyBonus: rule(whole(0, 100), 2, "Risky Surgery's bonus", "What it adds to the check."),
  battleMinutes: rule(minutes, 1440, "Battle Medicine's limit", "Until a patient can have that healer's again."),
  hardyMinutes: rule(minutes, 60, "The shorter limit", "The same, with Godless Healing or Robust Health."),
  godlessHealing: rule(points, 5, "Godless Healing", "What its patient gains from each success."),
  robustHealing: rule(points, 1, "Robust Health", "What its patient gains for each level, unless a medic adds more."),

  refocusMinutes: rule(minutes, 10, "Refocusing takes", "The time for one focus point to return."),
  layOnHands: rule(points, 6, "Lay on Hands", "What it heals for each rank, which is half the level, rounded up."),
  spells: rule(byName, HEAL, "Healing spells", "The dice of each: heal in two actions, by rank. Add your own."),
  potions: rule(
    byName,
    {
      "minor-healing-potion": "1d8",
      "lesser-healing-potion": "2d8+5",
      "moderate-healing-potion": "3d8+10",
      "greater-healing-potion": "6d8+20",
      "major-healing-potion": "8d8+30",
    },
    "Potions",
    "The dice of each healing potion. Add your own.",
  ),
  potionPrices: rule(
    z.record(z.string(), z.number().min(0).max(1e9)),
    {
      "minor-healing-potion": 4,
      "lesser-healing-potion": 12,
      "moderate-healing-potion": 50,
      "greater-healing-potion": 400,
      "major-healing-potion": 5000,
    },
    "What potions are worth",
    "Their usual price in gold.",
  ),

  otherHealing: rule(
    z.record(z.string(), row),
    ROWS,
    "Other healing",
    "Focus spells, feats, spells and elixirs: what each costs and heals, for whom and how often. Add your own.",
  ),

  sleepMinutes: rule(time("minutes", whole(1, 1440)), 480, "Sleep takes", "How long a night's rest is."),
  leastCon: rule(whole(0, 100), 1, "Least Constitution", "A night restores level times Constitution, or times this."),
  restMultiplier: rule(whole(1, 100), 2, "A day of rest", "What it multiplies the night's healing by."),
  physician: setting(
    medicine,
    { rank: "expert", modifier: 10 },
    "ruling",
    "A physician's Medicine",
    "Where a place has a price for care, and gives no skill.",
  ),
  ...commonSettings,
});

export type Settings = z.infer<typeof settings>;
