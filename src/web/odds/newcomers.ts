import { priceAt } from "../../core/money.ts";
import { actionOf, movesFor } from "../../core/moves.ts";
import { named, namesOf } from "../../core/names.ts";
import type { Action, Move, Ruleset } from "../../core/ruleset.ts";
import { isCounted } from "../../core/scene.ts";
import { list } from "../../core/words.ts";
import { type Character, type World, withId } from "../../core/world.ts";
import { healsInMinutes } from "../../odds/timeline.ts";
import { rulesetOf } from "../../rulesets/index.ts";
import { verdictOn } from "../forms/attempt.ts";
import { livingIn } from "../game.ts";
import { ADVISED } from "./outlooks.ts";
import { type Step, type Supposition, stepIn } from "./suppositions.ts";

// A healer who tends nobody changes nothing, and nor does a place where nobody is. So each comes with its use.

const MOST_CASTS = 12;

/** The steps that the rules have allowed so far, and the world after them. */
class Draft {
  readonly ruleset: Ruleset;
  readonly steps: Step[] = [];
  world: World;

  constructor(world: World) {
    this.ruleset = rulesetOf(world);
    this.world = world;
  }

  try(action: Action, said?: string): void {
    const { outcome } = verdictOn(this.world, action, false);
    if (!outcome) return;
    const isRolled = outcome.rolls.length > 0;
    const step = isRolled ? { action } : stepIn(this.world, action);
    this.steps.push({ ...step, said: isRolled ? `${said}.` : outcome.lines[0]?.text });
    this.world = outcome.world;
  }

  /** Each move for each of the living, the worst hurt first. */
  *moves(): Generator<[Move, Character]> {
    const { ruleset } = this;
    const { harm } = ruleset.health;
    for (const { id } of livingIn(this).sort((a, b) => harm(b) - harm(a))) {
      const patient = (): Character => withId(this.world.characters, id) as Character;
      for (const move of movesFor(ruleset, patient(), this.world))
        if (move.when?.(patient(), this.world.settings) ?? true) yield [move, patient()];
    }
  }
}

/** How many of a day's casts of a spell the patient could have, found by casting it until the rules refuse. */
function castsFor({ ruleset, world }: Draft, patient: Character, healer: Character, spell: unknown): number {
  const cast = movesFor(ruleset, patient, world).find(
    ({ action, help, healers }) => healers && help?.kind === "spell" && action.spell === spell,
  );
  let casts = 0;
  for (let now: World | undefined = world; cast && casts < MOST_CASTS; casts++) {
    now = verdictOn(now, actionOf(cast, healer), false).outcome?.world;
    if (!now) break;
  }
  return casts;
}

function putToWork(draft: Draft): void {
  const healer = draft.world.characters.at(-1) as Character;
  for (const [move, patient] of draft.moves()) {
    const { healers, help, action } = move;
    if (!healers?.skill(healer)) continue;
    // Standing orders then begin at once, and leave a healer no time for more.
    if (healsInMinutes(draft.ruleset)) {
      if (draft.ruleset.actions[action.do]?.isOrder) draft.try(actionOf(move, healer));
    } else if (action.do === "daily") {
      for (let left = castsFor(draft, patient, healer, action.spell); left > 0; left--)
        draft.try(actionOf(move, healer));
    } else if (help?.kind === "medicine" && (help.when?.(patient, draft.world) ?? true)) {
      const carer = action.do === "care" && patient.care && withId(draft.world.characters, patient.care.healer);
      const isBetterOff = carer && carer.place === patient.place && healers.skill(carer) > healers.skill(healer);
      if (!isBetterOff) draft.try(actionOf(move, healer), help.said(patient.name, healer.name));
    }
  }
}

/** The moves that a healer has the skill for. */
const skillsOf = (ruleset: Ruleset, world: World, healer: Character): Move[] =>
  world.characters.flatMap((one) => movesFor(ruleset, one, world)).filter(({ healers }) => healers?.skill(healer));

const ROLES = { spell: "casts spells", magic: "heals by magic", medicine: "gives medicine" };

const gives = ({ harms }: Ruleset, skills: readonly Move[], kind: string): boolean =>
  skills.some(({ help, action }) => (help?.kind ?? harms.remedies?.[action.do]) === kind);

function roleSaid(ruleset: Ruleset, skills: readonly Move[]): string {
  const roles = Object.entries(ROLES).flatMap(([kind, role]) => (gives(ruleset, skills, kind) ? role : []));
  return `Someone who ${list(roles) || "can help"}`;
}

/** Magic that no order covers would seem to do nothing, as things stand. */
function noteOnMagic({ ruleset, world }: Draft): string | undefined {
  const healer = world.characters.at(-1) as Character;
  const skills = skillsOf(ruleset, world, healer);
  const hasMagic = gives(ruleset, skills, "spell") || gives(ruleset, skills, "magic");
  const isOrder = ({ action }: Move): boolean =>
    healsInMinutes(ruleset) ? ruleset.actions[action.do]?.isOrder === true : action.do === "daily";
  if (!hasMagic || skills.some(isOrder)) return undefined;
  return `There is no standing order for ${healer.name}'s magic, so it counts only under “${ADVISED}”.`;
}

function moveIn(draft: Draft): void {
  const place = draft.world.places.at(-1)?.name as string;
  draft.try({ do: "move", who: namesOf(livingIn(draft)), place });
  for (const [{ healers, help, action }, patient] of draft.moves()) {
    const service = action.do === "daily" ? String(action.spell) : action.do;
    const isOnOffer = !healers && priceAt(draft.world, place, service) !== undefined;
    const isOrder = action.do === "daily" || (action.do === "care" && !patient.care);
    if (isOnOffer && isOrder && (help?.when?.(patient, draft.world) ?? true)) draft.try(action);
  }
}

/** An action as a supposition, with whatever it takes to have an effect. */
export function suppositionOf(world: World, action: Action): Supposition {
  if (action.do === "wait") return { steps: [{ action }] };
  const draft = new Draft(world);
  draft.try(action);
  if (draft.steps.length === 0) return { steps: [{ action }] };
  if (action.do === "add") putToWork(draft);
  if (action.do === "add-place") moveIn(draft);
  return { steps: draft.steps, note: action.do === "add" ? noteOnMagic(draft) : undefined };
}

/** Healers who could join, for a form to start from: those of the ruleset's sample party, unhurt and not waited for. */
export function healersToHire(world: World): { role: string; sheet: string; action: Action }[] {
  const ruleset = rulesetOf(world);
  const { harm } = ruleset.health;
  const [worst] = world.characters.filter((one) => isCounted(ruleset, one)).sort((a, b) => harm(b) - harm(a));
  const names = ["Newcomer", ...world.characters.map((_, at) => `Newcomer ${at + 2}`)];
  const own = { do: "add", name: names.find((name) => !named(world.characters, name)), place: worst?.place, npc: true };
  const joined = (sheet: object): Character | undefined =>
    verdictOn(world, { ...sheet, ...own }).outcome?.world.characters.at(-1);
  return (ruleset.sample.characters as Record<string, unknown>[]).flatMap((sample) => {
    const hurt = joined(sample);
    const skills = hurt && worst ? skillsOf(ruleset, world, hurt) : [];
    if (!hurt || skills.length === 0) return [];
    const isHarm = (key: string): boolean => harm(joined({ ...sample, [key]: undefined }) ?? hurt) < harm(hurt);
    const sheet = Object.fromEntries(Object.entries(sample).filter(([key]) => !isHarm(key)));
    return {
      role: roleSaid(ruleset, skills),
      sheet: ruleset.display.card(hurt, world).subtitle,
      action: { ...sheet, ...own },
    };
  });
}
