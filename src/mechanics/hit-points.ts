import type { Bar } from "../core/display.ts";
import { flag, label, maybe, obvious, whole } from "../core/fields.ts";
import type { Change } from "../core/journal.ts";
import { folded } from "../core/names.ts";
import { endOrders } from "../core/orders.ts";
import { refuse } from "../core/refusal.ts";
import type { StepScene } from "../core/ruleset.ts";
import type { Condition } from "../core/secrets.ts";
import type { Settings } from "../core/settings.ts";
import { count, figure } from "../core/words.ts";
import type { Character, Healer, World } from "../core/world.ts";

export interface HitPoints {
  class: string;
  level: number;
  maxHp: number;
  hp: number;
  dead: boolean;
}

export type Adventurer = Character & HitPoints;

export interface Thresholds extends Settings {
  /** 0, if left out. */
  unconsciousAt?: number;
  /** Left out, wounds never kill. */
  deathAt?: number | "minus-level" | "minus-one" | "zero";
}

type Scene = StepScene<World<Adventurer, Thresholds>>;

const MOST_HP = 100_000;

export const hitPointSheet = {
  maxHp: whole(1, MOST_HP).meta({ title: "Max HP", description: "Hit points when unhurt." }),
  hp: whole(-1_000_000, MOST_HP)
    .optional()
    .meta({ title: "HP", description: "Hit points now. The maximum if left out." }),
  class: obvious(maybe(label, "Any class.", "fighter")),
  level: obvious(maybe(whole(0, 100), "Experience level.", 1)),
};

export const dead = flag("They are dead.");

export const unhurt = (maxHp: number): HitPoints => ({ class: "fighter", level: 1, maxHp, hp: maxHp, dead: false });

export const missing = ({ maxHp, hp }: HitPoints): number => maxHp - hp;

export const healedBy = ({ maxHp, hp }: HitPoints, amount: number): { hp: number } => ({
  hp: Math.min(maxHp, hp + amount),
});

export const shareOf = ({ maxHp, hp }: HitPoints): number => Math.max(0, hp) / maxHp;

export const isHurt = ({ maxHp, hp }: HitPoints): boolean => hp < maxHp;

export function mustBeHurt(patient: Adventurer): void {
  if (!isHurt(patient)) refuse(`${patient.name} is not hurt.`, "patient");
}

export const isOfClass = (character: HitPoints, classes: readonly string[]): boolean =>
  classes.some((name) => name === character.class || folded(name) === folded(character.class));

export function deathPoint({ level }: HitPoints, { deathAt = Number.NEGATIVE_INFINITY }: Thresholds): number {
  if (typeof deathAt === "number") return deathAt;
  return deathAt === "zero" ? 0 : deathAt === "minus-one" ? -1 : -level;
}

export type Status = "conscious" | "unconscious" | "dead";

export const statusOf = ({ dead }: HitPoints, isOut: boolean): Status =>
  dead ? "dead" : isOut ? "unconscious" : "conscious";

export const isConscious = ({ ruleset, world }: Scene, character: Adventurer): boolean =>
  !ruleset.health.isOut(character, world.settings);

export function mustBeConscious(scene: Scene, healer: Adventurer): void {
  if (!isConscious(scene, healer)) refuse(`${healer.name} is unconscious, and cannot act.`, "healer");
}

const minus = (text: string): string => text.replaceAll("-", "−");

export const hpChange = (from: number, { hp }: HitPoints): Change => ({ field: "hp", from, to: hp });

export const hpSaid = (from: number, { hp, maxHp }: HitPoints): string =>
  minus(`${from} → ${hp} of ${maxHp} hit points`);

export const hpBar = ({ hp, maxHp }: HitPoints): Bar => ({
  kind: "bar",
  label: "hp",
  value: hp,
  max: maxHp,
});

export function hpGain(least: number, most: number): string {
  const points = (low: number, high: number): string =>
    `${low === high ? "" : `${figure(low)} to `}${count(high, "hit point")}`;
  if (least < 0 && most > 0) return `loses up to ${-least} or regains up to ${count(most, "hit point")}`;
  return most > 0 ? `regains ${points(least, most)}` : `loses ${points(-most, -least)}`;
}

export function die(scene: Scene, character: Adventurer, cause: string, condition?: Condition): void {
  const { name } = character;
  character.dead = true;
  // A death cannot be hidden, but its cause can.
  scene.journal?.say("death", [character], `${name} dies ${cause}.`, {
    tone: "danger",
    condition,
    forPlayers: `${name} dies.`,
  });
  endOrders(scene, character);
}

/** What follows from having fewer hit points than `from`. */
export function afterLoss(scene: Scene, character: Adventurer, from: number): void {
  const { settings } = scene.world;
  const { unconsciousAt = 0 } = settings;
  const fatal = deathPoint(character, settings);
  if (character.hp <= fatal) die(scene, character, `of wounds, at ${minus(String(fatal))} hit points or below`);
  else if (character.hp <= unconsciousAt && from > unconsciousAt) {
    const text = `${character.name} is unconscious, and would die at ${minus(String(fatal))} hit points.`;
    scene.journal?.say("unconscious", [character], text, { tone: "danger" });
  }
}

/** What follows from having more hit points than `from`. */
export function afterGain(scene: Scene, character: Adventurer, from: number): void {
  const { journal } = scene;
  if (from <= (scene.world.settings.unconsciousAt ?? 0) && isConscious(scene, character)) {
    journal?.say("wakes", [character], `${character.name} comes round.`, { tone: "good" });
  }
  if (isHurt(character)) return;
  if (from < character.hp) journal?.say("healed", [character], `${character.name} is healed.`, { tone: "good" });
  endOrders(scene, character);
}

/** `after` ends the journal's line. */
export function loseHitPoints(scene: Scene, character: Adventurer, amount: number, after: string): void {
  const from = character.hp;
  character.hp -= amount;
  const text = `${character.name} takes ${amount} damage: ${hpSaid(from, character)}.${after}`;
  scene.journal?.say("damage", [character], text, { tone: "bad", change: hpChange(from, character) });
  afterLoss(scene, character, from);
}

export interface Healing {
  rule: string;
  by?: Healer | undefined;
  /** These begin and end the journal's line. */
  said(): string;
  after?: string;
}

export function gainHitPoints(scene: Scene, character: Adventurer, amount: number, healing: Healing): void {
  const from = character.hp;
  character.hp = Math.min(character.maxHp, from + amount);
  scene.journal?.say(
    healing.rule,
    [character, healing.by],
    `${healing.said()}: ${hpSaid(from, character)}.${healing.after ?? ""}`,
    {
      tone: "good",
      change: hpChange(from, character),
    },
  );
  afterGain(scene, character, from);
}

type Edited = Partial<Record<"maxHp" | "hp", number | undefined>> & { dead?: boolean | undefined };

/** Writes a sheet's hit points, once its level has been. */
export function editHitPoints(
  scene: Scene,
  character: Adventurer,
  { maxHp = character.maxHp, hp, dead }: Edited,
): void {
  const before = character.hp;
  if (hp !== undefined && hp > maxHp)
    refuse((field) => `${field("hp")} ${hp} is above ${field("maxHp")} ${maxHp}.`, "hp");
  // A higher maximum, as from a new level, is no wound.
  character.hp = hp ?? Math.min(maxHp, before + (character.dead ? 0 : Math.max(0, maxHp - character.maxHp)));
  character.maxHp = maxHp;

  const fatal = deathPoint(character, scene.world.settings);
  if (dead === false && character.dead && character.hp <= fatal) {
    refuse(
      (field) => `At ${character.hp} hit points ${character.name} cannot be alive. Set ${field("hp")} too.`,
      "dead",
    );
  }
  // New hit points undo a death by wounds, and no other.
  const isRaised = dead === false || (hp !== undefined && before <= fatal && character.hp > fatal);
  if (dead && !character.dead) die(scene, character, "on the game master's word");
  else if (isRaised && !dead) character.dead = false;
}

/** What follows from a change of sheet or of house rules. */
export function settleHitPoints(scene: Scene, character: Adventurer): void {
  if (character.dead) return;
  if (character.hp <= deathPoint(character, scene.world.settings)) afterLoss(scene, character, character.hp);
  else afterGain(scene, character, character.hp);
}
