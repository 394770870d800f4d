import type { Roster } from "../../core/ruleset.ts";

export const roster: Roster = {
  headings: {
    essence: ["Essence", "Ess"],
    endurance: ["Endurance", "End", "Endur"],
    wounds: ["Wounds", "Wound", "Boxes", "Wound boxes", "Wound track", "Filled boxes"],
    injuries: ["Injuries", "Injury"],
    "sorcery.pool": [
      "Sorcery pool",
      "Sorcery",
      "Sorcery dice",
      "Sorc",
      "Sorc pool",
      "Spellcasting",
      "Spell pool",
      "Heal pool",
    ],
    "sorcery.method": ["Sorcery method", "Sorc method", "Spell method", "Heal method"],
    "sorcery.force": ["Sorcery force", "Force", "Sorc force", "Spell force", "Heal force"],
    "medicine.pool": ["Medicine pool", "Medicine", "Medicine dice", "Med", "Med pool", "First aid", "Doctor"],
    "medicine.method": ["Medicine method", "Med method"],
    drain: ["Drain", "Drain boxes"],
    tried: ["Tried"],
    down: ["Down"],
  },
  guesses: { "sorcery.method": 4, "medicine.method": 4 },
  recovery: ["wounds", "injuries", "drain", "tried", "down"],
};
