import { describe, expect, test } from "vitest";
import { plan } from "../../src/index.ts";
import { GRITTY, hit, hours, sample, story } from "./support.ts";

const deadline = (span) => ({ do: "deadline", in: span });
const used = ({ moves }) => [...new Set(moves.map(({ avoid }) => avoid.do))];

describe("the advice", () => {
  test("with an hour, spends hit dice before slots, and casts only once the rest is over", () => {
    const advice = plan(sample({ actions: [deadline("1h")] }));
    const [said] = advice.agenda.map((stretch) => stretch.said);
    expect(advice.chance).toBeGreaterThan(0.99);
    expect(said).toMatch(/^Brakka uses Second Wind\. After 1 hour: .*hit die.*lays hands.*Cure Wounds at level 1/);
  });

  test("still knows what to spend once the hour is up", () => {
    expect(used(plan(sample({ actions: [deadline("1h"), hours(1)] })))).toContain("spend-a-hit-die");
  });

  test("uses up nothing that a coming long rest makes pointless", () => {
    expect(plan(sample())).toMatchObject({ next: null, moves: [], expectedDays: 1 });
    expect(plan(sample(GRITTY), { by: 13, spend: 200 })).toMatchObject({ next: null, moves: [], chance: 1 });
    // The party must wait a week for Nim in any case.
    const exhausted = sample({ ...GRITTY, actions: [{ do: "set", who: "Nim", exhaustion: 1 }] });
    expect(plan(exhausted)).toMatchObject({ moves: [], expectedDays: 7 });
  });

  test("does not let a spell spoil the long rest that its caster needs", () => {
    const tired = story({ hp: 100 }, [hours(120), hit(5)], { ...GRITTY, bea: { exhaustion: 1 } });
    const { chance, agenda } = plan(
      { ...tired, characters: [{ ...tired.characters[0], hitDice: 0 }, tired.characters[1]] },
      { by: 3 },
    );
    expect(chance).toBe(1);
    expect(agenda[0]).toMatchObject({ from: 2, said: expect.stringContaining("Bea casts") });
  });

  test("gets someone up at once, so that they can rest", () => {
    const down = story({ maxHp: 30, hp: 0 }, [deadline("1h")], { bea: { level: 1, slots1: 1 } });
    expect(plan(down).next).toMatchObject({ healer: "Bea", patient: "Ash" });
  });

  test("drinks a potion only if it may, and must", () => {
    const bare = story({ hp: 96, hitDice: 0 }, [deadline("1h")], {
      bea: { class: "rogue" },
      stock: { "healing-potion": 1 },
    });
    expect([plan(bare).chance, plan(bare, { spend: 50 }).chance]).toEqual([0, 1]);
    expect(plan(sample({ actions: [deadline("1h")] }), { spend: 100 }).expectedSpend).toBe(0);
  });
});
