import type { Ruleset } from "../../core/ruleset.ts";
import type { Look } from "./look.ts";
import { shadowitzLook } from "./shadowitz.tsx";
import { swordsWizardryLook } from "./swords-wizardry.tsx";

const LOOKS: Record<string, Look> = { shadowitz: shadowitzLook, "swords-wizardry": swordsWizardryLook };

export const lookOf = ({ id }: Ruleset): Look => LOOKS[id] as Look;
