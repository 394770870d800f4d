import { describe, expect, test } from "vitest";
import { cardOf } from "../../src/core/card.ts";
import { ownFieldsOf } from "../../src/core/forms.ts";
import { perform } from "../../src/core/play.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { isSame } from "../../src/core/values.ts";
import { copyOf } from "../../src/core/world.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { optionsFor } from "../../src/web/forms/input.ts";
import { judged } from "../../src/web/forms/Menu.tsx";
import { fieldsFor } from "../../src/web/forms/task-fields.ts";
import { editing, offersFor, partyOffers } from "../../src/web/party/offers.ts";
import { isFull } from "../support/effort.ts";
import { ALL_IDS, sample, stories } from "../support/stories.ts";
import { cure, doc, hit, ox, realm, sprawl } from "../support/table.ts";

const RUNS = 20;

const fieldsOf = ({ ruleset }, name) => ownFieldsOf(ruleset.actions[name]).filter(({ roll }) => !roll);

/** The field that says whose action it is. */
function subjectOf(fields) {
  const people = fields.filter(({ refers, item }) => (item?.refers ?? refers) === "character");
  return people.find(({ key }) => key === "patient") ?? people[0];
}

/** Every value of a field that takes one of a few, and a single one of a field that takes any. */
function valuesOf(field, game, name) {
  const { key, type, required, min, max } = field;
  if (type === "list") return [undefined];
  const few =
    optionsFor(field, game, name) ??
    (type === "boolean" ? [true] : key === "dc" ? Object.values(game.world.settings.dcs) : undefined) ??
    (max <= 10 && key !== "apply" ? Array.from({ length: max - min + 1 }, (_, at) => min + at) : undefined);
  if (!required) return [undefined, ...(few ?? [])];
  return few ?? [type === "text" ? "new" : min];
}

/** All that could be asked for a character, from the actions' schemas alone. */
function* askable(game, { name }) {
  for (const action of Object.keys(game.ruleset.actions)) {
    const fields = fieldsOf(game, action);
    const subject = subjectOf(fields);
    // What ready means is the party's, and has a dialog of its own.
    if (!subject || action === "ready") continue;
    const own = { do: action, [subject.key]: subject.type === "list" ? [name] : name };
    // Edit has every field, which test/rules/edits.test.ts holds.
    const others = action === "set" ? [] : fields.filter((field) => field !== subject);
    yield* others.reduce(
      (all, field) =>
        valuesOf(field, game, name).flatMap((value) =>
          all.map((one) => (value === undefined ? one : { ...one, [field.key]: value })),
        ),
      [own],
    );
  }
}

/** What can be tapped: the live entries of their menu, what Edit has beside its button, and the crosses on their card. */
function tasksFor(game, character) {
  const live = [...offersFor(game, character), ...partyOffers(game)].flatMap((offer) => {
    const { picked, reason, isOverridable } = judged(game.world, offer);
    return reason && !isOverridable ? [] : { ...offer, action: { ...offer.action, ...picked } };
  });
  const crosses = cardOf(game.ruleset, game.world, character).notes.flatMap(({ end }) => end ?? []);
  const others = [...live.flatMap(({ instead }) => instead?.action ?? []), ...crosses];
  return [...live, ...others.map((action) => ({ action, atOnce: true }))];
}

/** The nearest to `wanted` that a task's dialog can be filled in to. */
function filledIn(game, task, wanted) {
  const action = { ...task.action };
  for (const { key } of task.atOnce ? [] : fieldsFor(task, fieldsOf(game, action.do)).flat()) {
    const isUnlisted = key === "healer" && wanted.healer && task.healers?.includes(wanted.healer) === false;
    if (!isUnlisted) action[key] = wanted[key];
  }
  return action;
}

/** With any limit of timing lifted, which a menu offers too. */
function worldAfter({ ruleset, world }, action) {
  const after = copyOf(world);
  return reasonAgainst(() => perform(ruleset, after, { ...action, override: true })) ? undefined : after;
}

/** What the rules allow for each character and no menu offers, one example of a kind. It adds to `seen` all that they allow. */
function unofferedIn(game, seen) {
  const kinds = new Map();
  for (const character of game.world.characters) {
    const tasks = tasksFor(game, character);
    for (const action of askable(game, character)) {
      const after = worldAfter(game, action);
      if (!after) continue;
      seen.add(action.do);
      const nearest = tasks.flatMap((task) => (task.action.do === action.do ? filledIn(game, task, action) : []));
      const isAsked = (one) => Object.keys({ ...one, ...action }).every((key) => isSame(one[key], action[key]));
      if (!nearest.some(isAsked) && !nearest.some((one) => isSame(worldAfter(game, one), after)))
        kinds.set(Object.keys(action) + action.do, JSON.stringify(action));
    }
  }
  return [...kinds.values()];
}

const poisoned = (hero = {}) => realm(hero, [ox("poison", { save: 1 })]);
const knee = { injuries: [{ name: "knee", level: "serious" }] };

/** What random stories seldom end in. */
const RARE = {
  "5e": [
    {
      ruleset: "5e",
      preset: "2014",
      characters: [{ name: "Cid", class: "bard", level: 2, maxHp: 40, hp: 5 }],
      actions: [
        { do: "wait", hours: 1 },
        { do: "spend-a-hit-die", patient: "Cid" },
      ],
    },
  ],
  shadowitz: [sprawl(knee, [doc("treat", { injury: "knee", successes: 3, keepTrying: true })])],
  "swords-wizardry": [poisoned(), realm({}, [ox("infect", { disease: "rot", save: 1 }), hit("Maud", 1)])],
  "treat-wounds": [
    {
      ruleset: "treat-wounds",
      characters: [{ name: "Cid", maxHp: 9, focus: 3 }],
      actions: [{ do: "set", who: "Cid", focusSpent: 2 }],
    },
  ],
};

test.for(ALL_IDS)("whatever the rules of %s allow for a character, their menus offer", (id) => {
  const games = [...(RARE[id] ?? []), ...sample(stories(id, 12), RUNS)].map((story) => playScenario(story));
  const seen = new Set();
  expect(games.flatMap((game) => unofferedIn(game, seen))).toEqual([]);
  // Only all the stories are sure to allow every action.
  if (!isFull) return;
  const [game] = games;
  const personal = Object.keys(game.ruleset.actions).filter((name) => subjectOf(fieldsOf(game, name)));
  expect(personal.filter((name) => !seen.has(name))).toEqual(
    game.ruleset.actions.care ? ["ready"] : ["end-care", "ready"],
  );
});

describe("a menu", () => {
  const entry = (scenario, label) => {
    const game = playScenario(scenario);
    const offers = offersFor(game, game.world.characters[0]);
    return judged(
      game.world,
      offers.find((offer) => offer.label === label),
    );
  };

  test.for([{}, { hp: 50 }])("starts a scroll at the spell that would save a life: %j", (hero) => {
    expect(entry(poisoned(hero), "Scroll or temple")).toEqual({
      picked: { spell: "neutralize-poison" },
      hint: "Neutralize poison",
    });
  });

  test("buys antitoxin only where there is none, and says so", () => {
    expect(entry(poisoned(), "Antitoxin")).toEqual({ picked: { buy: true }, hint: expect.stringContaining("buy one") });
    expect(entry({ ...poisoned(), stock: { antitoxin: 1 } }, "Antitoxin")).toEqual({ picked: {} });
    expect(entry({ ...poisoned(), purse: 10 }, "Antitoxin").reason).toMatch(/no antitoxin/);
  });

  test("offers to take damage back only while that would be done", () => {
    const instead = (...actions) => {
      const game = playScenario(realm({}, actions));
      return editing(game, game.world.characters[0]).instead?.label;
    };
    expect([instead(hit("Ox", 9)), instead(hit("Ox", 9), cure(1))]).toEqual(["The 9 damage never happened", undefined]);
  });
});
