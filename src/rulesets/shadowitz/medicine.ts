import type { Line } from "../../core/journal.ts";
import { diceShown, poolOf, rollTest, type TypedTest, testSaid, topFace } from "./pool.ts";
import { medicineOf, penaltyOf, type Runner, type Scene } from "./runner.ts";

/** A doctor's test, made by an action. */
export function testMedicine(
  scene: Scene,
  healer: Runner,
  patient: Runner,
  typed: TypedTest,
): { successes: number; said: string; dice: Line["dice"] } {
  const { settings } = scene.world;
  const skill = medicineOf(healer);
  const penalty = penaltyOf(healer, settings);
  const bonus = typed.bonus ?? 0;
  const pool = poolOf(skill, penalty, bonus, settings);
  const top = topFace(skill.method, settings);
  const result = rollTest(scene, { pool, top, why: medicineTestOf(healer.name, patient.name) }, typed);
  const said = testSaid(skill, penalty, bonus, pool, result);
  return { successes: result.successes, said, dice: diceShown(result) };
}

export const medicineTestOf = (healer: string, patient: string): string => `${healer}'s medicine test for ${patient}`;
