// Each story is played twice: as it is, and with secrets going on beside it. The players must not be able to tell.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { linesForPlayers, worldForPlayers } from "../../src/campaign/players.ts";
import { ActionDice, seeded } from "../../src/core/dice.ts";
import { Journal } from "../../src/core/journal.ts";
import { readAction } from "../../src/core/play.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { copyOf } from "../../src/core/world.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { expectOften } from "../support/effort.ts";
import { ALL_IDS, anyAction, attempts, expectSeen, holds, KINDS, scaled, stories } from "../support/stories.ts";

/** A roll depends only on when it is made and what for, so that a secret roll changes no other. */
const diceAt = (world) => ({
  roll(roll) {
    const seed = [...roll.why].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % 1e9, world.minute);
    return new ActionDice({ generator: seeded(seed), minute: world.minute }, {}).roll(roll);
  },
});

/** The campaign after an action, or nothing if it is refused. */
function played({ ruleset, world: before, lines }, input) {
  const world = copyOf(before);
  const journal = new Journal(world);
  const scene = { ruleset, world, journal, dice: diceAt(world) };
  const isRefused = reasonAgainst(() => {
    const action = readAction(ruleset, input);
    ruleset.actions[action.do].perform(scene, action);
  });
  return isRefused ? undefined : { ruleset, world, lines: [...lines, ...journal.lines] };
}

const inView = ({ ruleset, world }) => JSON.stringify(worldForPlayers(ruleset, world));
const told = ({ lines, world }) => linesForPlayers(lines, world);

/** What can be seen at the table, found without the code under test. */
const onTheTable = ({ ruleset, world }) =>
  JSON.stringify([
    world.minute,
    world.stock,
    ruleset.display.stores(world).fields,
    world.characters
      .filter(({ hidden }) => !hidden)
      .map((one) => {
        const {
          id,
          care,
          dailies,
          physicians,
          hiddenConditions,
          conditionsTaken,
          doctored,
          injuries,
          diseases,
          ...rest
        } = one;
        const isOpen = (order) => order && !isSpy(world, order.healer);
        // Today's one roll, whoever made it, keeps a known doctor from rolling.
        const orders = [...[care, doctored, ...(dailies ?? [])].filter(isOpen), Boolean(isOpen(care) && doctored)];
        const conditions = (injuries ?? diseases ?? []).filter(({ name }) => name !== "curse");
        const named = (key, value) =>
          key === "healer" && typeof value === "number"
            ? world.characters.find((other) => other.id === value)?.name
            : key === "turn" || key === "id"
              ? undefined
              : value;
        return JSON.stringify([rest, orders, conditions], named);
      }),
  ]);
const isSpy = (world, id) => [...world.characters, ...world.departed].some((one) => one.id === id && one.hidden);

const pick = fc.constantFrom;

/** One of the ruleset's own actions, turned into a secret one. */
const secretIn = (id) =>
  fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(anyAction(id), pick("healer", "healer", "patient", "both", "curse")).map(([action, how]) => {
        const condition = ["injury", "disease"].find((key) => key in action);
        if (how === "curse" && condition) {
          const isNew = ["injure", "infect"].includes(action.do);
          return { ...action, [condition]: "curse", ...(isNew && { hidden: true }) };
        }
        if (action.who) return { ...action, who: "Spy" };
        if (how === "healer" && action.healer) return { ...action, healer: "Spy" };
        if (how === "both" && action.healer) return { ...action, healer: "Spy", patient: "Mole" };
        return action.patient ? { ...action, patient: "Mole" } : { do: "note", text: "A plot." };
      }),
    },
    {
      weight: 1,
      arbitrary: pick(
        { do: "set", who: "Mole", name: "Count" },
        { do: "remove", who: "Spy" },
        { do: "move", who: "Mole", place: "Crypt" },
        { do: "purse", add: 5000 },
        { do: "set", who: "Ash", secrets: ["curse"] },
      ),
    },
  );

describe.for(ALL_IDS)("%s", (id) => {
  test("two campaigns that differ only in secrets send the players the same", () => {
    const { sheet } = KINDS[id];
    const secrets = fc.array(fc.array(secretIn(id), { minLength: 1, maxLength: 4 }), { minLength: 30, maxLength: 30 });
    let [kept, compared] = [0, 0];
    holds(scaled(id, 60), attempts(id, 25, anyAction(id)), sheet, sheet, secrets, (story, spy, mole, secrets) => {
      const [first, ...others] = story.characters;
      const start = (characters, places) => ({
        ...playScenario({ ...story, purse: undefined, characters, places, actions: [] }),
        lines: [],
      });
      let plain = start(story.characters, story.places);
      let twin = start(
        [first, { ...spy, name: "Spy", hidden: true }, ...others],
        [...story.places, { name: "Crypt", prices: { lodging: 7 } }],
      );
      twin = played(twin, { do: "add", ...mole, name: "Mole", hidden: true });
      const actions = [...story.actions, { do: "remove", who: "Dara" }, { do: "wait", days: 9 }];
      for (const [at, action] of actions.entries()) {
        for (const secret of secrets[at]) {
          const next = played(twin, secret);
          if (!next || onTheTable(next) !== onTheTable(plain)) continue;
          twin = next;
          kept++;
        }
        // A hidden companion goes along with a group.
        const joined =
          action.who && action.do !== "remove" ? played(twin, { ...action, who: ["Spy", action.who] }) : null;
        const next = [played(plain, action), joined ?? played(twin, action)];
        if (next.includes(undefined) || !agree([plain, twin], action, next)) continue;
        [plain, twin] = next;
        expect(inView(twin), JSON.stringify(action)).toBe(inView(plain));
        expect(told(twin), JSON.stringify(action)).toEqual(told(plain));
        compared++;
      }
    });
    expectOften(kept, scaled(id, 300));
    expectOften(compared, scaled(id, 200));
  });

  test("nothing that is done for someone hidden shows, whoever does it and whatever it uses up", () => {
    const { sheet, action } = KINDS[id];
    const forMole = action.filter((one) => one.patient).map((one) => ({ ...one, patient: "Mole" }));
    let spent = 0;
    holds(
      scaled(id, 60),
      stories(id, 8),
      sheet,
      fc.array(forMole, { minLength: 25, maxLength: 25 }),
      (story, mole, actions) => {
        const start = { ...playScenario(story), lines: [] };
        let now = played(start, { do: "add", ...mole, name: "Mole", hidden: true });
        const standing = ({ ruleset, world }) =>
          world.characters.map((one) => one.hidden || [ruleset.health.isOut(one, world.settings), one.hp]);
        for (const action of actions) {
          const next = played(now, action);
          // A caster who collapses does so in the open, and so does a spell that heals everyone.
          if (!next || String(standing(next)) !== String(standing(now))) continue;
          expect([inView(next), told(next)], JSON.stringify(action)).toEqual([inView(start), []]);
          if (onTheTable(next) !== onTheTable(now)) spent++;
          now = next;
        }
      },
    );
    expectSeen(id, "supplies", spent, 5);
  });
});

/** Whether both came out alike at the table, and for a wait, on each day of it. */
function agree(before, action, next) {
  const isHealedInSecret = ({ gmOnly, forPlayers, change, ids }) =>
    gmOnly && !forPlayers && change && !isSpy(next[1].world, ids[0]);
  if (next[1].lines.slice(before[1].lines.length).some(isHealedInSecret)) return false;
  const deaths = ({ lines, world }) =>
    String(lines.filter(({ rule, ids }) => rule === "death" && !isSpy(world, ids[0])).map(({ minute }) => minute));
  if (deaths(next[0]) !== deaths(next[1])) return false;
  let pair = before;
  for (let left = action.minutes ?? (action.days ?? 0) * 1440; left > 1440; left -= 1440) {
    pair = pair.map((one) => played({ ...one, lines: [] }, { do: "wait", days: 1 }));
    if (onTheTable(pair[0]) !== onTheTable(pair[1])) return false;
  }
  return onTheTable(next[0]) === onTheTable(next[1]);
}
