import { squashed } from "../../core/names.ts";
import type { Feat } from "./character.ts";
import { FEATS } from "./healing.ts";
import { RANKS, type Rank } from "./settings.ts";

const SPELLINGS = new Map<string, Feat>([
  ...FEATS.map((feat) => [squashed(feat), feat] as const),
  ["medicdedication", "medic"],
  ...["medicine", "inmedicine", "med"].map((skill) => [`assurance${skill}`, "assurance"] as const),
]);

/** Feats that change how someone heals or is healed, and that these rules do not play. */
const LACKING = [
  ...["Advanced First Aid", "Doctor's Visitation", "Fast Recovery", "Healing Hands", "Holistic Care"],
  ...["Legendary Medic", "Magic Hands", "Medical Researcher", "Mortal Healing", "Natural Medicine"],
  ...["Paragon Battle Medicine", "Resuscitate", "Robust Recovery", "Treat Condition", "Unusual Treatment"],
].map(squashed);

/** By the rank in Medicine that they need, or that they give, as Medic Dedication does. */
const OF_RANK: Record<Rank, string[]> = {
  trained: ["Assurance (Medicine)", "Battle Medicine", "Godless Healing", "Mortal Healing", "Risky Surgery"],
  expert: [
    ...["Continual Recovery", "Doctor's Visitation", "Holistic Care", "Medic", "Medic Dedication"],
    ...["Robust Recovery", "Treat Condition", "Unusual Treatment", "Ward Medic"],
  ],
  master: ["Advanced First Aid", "Paragon Battle Medicine"],
  legendary: ["Legendary Medic", "Resuscitate"],
};

/** The least rank in Medicine that someone with these feats has, and those of them that show it. */
export function rankShownBy(names: readonly string[]): { rank: Rank; feats: string[] } | undefined {
  return RANKS.map((rank) => ({
    rank,
    feats: names.filter((name) => OF_RANK[rank].map(squashed).includes(squashed(name))),
  })).findLast(({ feats }) => feats.length > 0);
}

/** Sorts a character's feats, as another tool or a roster names them. */
export function featsAmong(names: readonly string[]): { feats: Feat[]; lacking: string[]; others: string[] } {
  const known = names.map((name) => SPELLINGS.get(squashed(name)));
  const unknown = [...new Set(names.filter((_, at) => !known[at]))];
  const isLacking = (name: string): boolean => LACKING.includes(squashed(name));
  return {
    feats: FEATS.filter((feat) => known.includes(feat)),
    lacking: unknown.filter(isLacking),
    others: unknown.filter((name) => !isLacking(name)),
  };
}
