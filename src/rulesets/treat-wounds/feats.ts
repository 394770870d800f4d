import { squashed } from "../../core/names.ts";
import { FEATS, type Feat } from "./character.ts";

const SPELLINGS = new Map<string, Feat>([
  ...FEATS.map((feat) => [squashed(feat), feat] as const),
  ["medicdedication", "medic"],
  ["assurancemedicine", "assurance"],
]);

/** Feats that change how someone heals or is healed, and that these rules do not play. */
const LACKING = [
  ...["Advanced First Aid", "Doctor's Visitation", "Fast Recovery", "Healing Hands", "Holistic Care"],
  ...["Legendary Medic", "Magic Hands", "Medical Researcher", "Mortal Healing", "Natural Medicine"],
  ...["Paragon Battle Medicine", "Resuscitate", "Robust Recovery", "Treat Condition", "Unusual Treatment"],
].map(squashed);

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
