import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ActionDice, seeded } from "../../src/core/dice.ts";
import { outcomeOf } from "../../src/core/play.ts";
import { stateOf } from "../../src/core/sheet.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { editing } from "../../src/web/party/offers.ts";
import { ALL_IDS, holds, scaled, stories } from "../support/stories.ts";
import { cure, days, doc, doing, heal, heroes, hit, maud, minutes, realm, runners } from "../support/table.ts";

const set = (who, fields) => ({ do: "set", who, ...fields });
const takeBack = (patient) => ({ do: "take-back", patient });

describe.for(ALL_IDS)("%s", (id) => {
  test("damage that is taken back leaves no trace", () => {
    holds(scaled(id, 100), stories(id), fc.nat(3), fc.integer({ min: 1, max: 30 }), (story, seat, amount) => {
      const { ruleset, world } = playScenario(story, { quiet: true });
      const patient = world.characters[seat];
      fc.pre(!ruleset.health.isDead(patient));
      const hurt = outcomeOf(ruleset, world, hit(patient.name, amount)).world;
      // The dice of a blow that rolled some stay rolled.
      expect(outcomeOf(ruleset, hurt, takeBack(patient.name)).world).toEqual({ ...world, generator: hurt.generator });
    });
  });

  test("saving a sheet as it stands changes nothing", () => {
    holds(scaled(id, 100), stories(id), fc.nat(3), (story, seat) => {
      const game = playScenario(story, { quiet: true });
      const { action } = editing(game, game.world.characters[seat]);
      expect(outcomeOf(game.ruleset, game.world, action).world).toEqual(game.world);
    });
  });

  test("set reaches all of a character but their orders, which have actions of their own", () => {
    const { ruleset, world } = playScenario(fc.sample(stories(id, 0), { seed: 1, numRuns: 1 })[0]);
    const [character] = world.characters;
    const unreached = Object.keys(character).filter((key) => !(key in stateOf({ ruleset, world }, character)));
    const bookkeeping = [
      "id",
      "formerly",
      "assumed",
      "imported",
      "physicians",
      "key",
      "believed",
      "conditionsTaken",
      "lastWound",
      "busyUnseen",
      "spreading",
    ];
    const orders = ["care", "dailies", "returnsTo", "hours", "focusCare"];
    const underOtherNames = [
      "hiddenNames",
      "hiddenConditions",
      "downFromWounds",
      "downFromDrain",
      "bleedsIn",
      "poisoning",
    ];
    // A rules file works out some for itself, and keeps the time since a wound only if it is read.
    const derived = ruleset.rules ? unreached.filter((key) => /^(_|max[A-Z]|sinceHurt)/.test(key)) : [];
    expect([...bookkeeping, ...orders, ...underOtherNames, ...derived]).toEqual(expect.arrayContaining(unreached));
  });
});

describe("damage that never happened", () => {
  const mending = { hp: 50, con: 15, restDays: 7 };

  test("costs neither the night's healing nor the weeks' bonuses", () => {
    const story = (...slip) => heroes(mending, [days(1), ...slip, days(8)]).Ox;
    expect(story(hit("Ox", 5), minutes(0), takeBack("Ox"))).toEqual(story());
    expect(story()).toMatchObject({ hp: 61, restDays: 16 });
  });

  test("is offered by Edit, on the day", () => {
    const offer = (...actions) => {
      const game = playScenario(realm(mending, actions));
      return editing(game, game.world.characters[0]).instead;
    };
    expect(offer(hit("Ox", 5))).toEqual({ label: "The 5 damage never happened", action: takeBack("Ox") });
    expect(offer(hit("Maud", 5))).toBeUndefined();
  });

  test("undoes a death, and a doctor's going down", () => {
    expect(heroes(mending, [maud("care"), hit("Ox", 99), takeBack("Ox"), days(1)]).Ox.hp).toBe(54);
    const knee = { injuries: [{ name: "knee", level: "serious" }] };
    const story = [doc("treat", { injury: "knee", successes: 3 }), hit("Doc", 12), takeBack("Doc"), days(3)];
    expect(runners(knee, story).Razor.injuries).toEqual([]);
  });

  test("leaves nobody unhurt and bleeding, or unhurt and in a bed", () => {
    const story = [hit("Ox", 5), maud("care"), doing("Ox", "light"), minutes(10), takeBack("Ox")];
    expect(heroes({}, story).Ox).toMatchObject({ hp: 100, bleeding: false });
    expect(() => heroes({}, [...story, { do: "end-care", patient: "Ox" }])).toThrow(/nobody's care/);
  });

  test("brings back no order of a healer who has left", () => {
    const story = [maud("daily", { spell: "cure-light-wounds" }), hit("Ox", 99), { do: "remove", who: "Maud" }];
    expect(heroes({ hp: 50 }, [...story, takeBack("Ox"), days(1)]).Ox.hp).toBe(51);
  });

  test("is refused once something else has built on it", () => {
    expect(() => heroes(mending, [hit("Ox", 5), cure(3), takeBack("Ox")])).toThrow(/since that damage/);
  });
});

describe("an edit says what it costs", () => {
  const knee = { injuries: [{ name: "knee", level: "serious" }] };
  const treated = doc("treat", { injury: "knee", successes: 3 });

  test.for([
    [knee, treated, set("Doc", { place: "Away" }), /treatment .* comes to nothing: they are apart/],
    [knee, treated, set("Razor", { injuries: [{ name: "knee", level: "deadly" }] }), /its treatment by Doc ends/],
    [{ wounds: [6] }, heal(6, 0), set("Razor", { wounds: [5] }), /cast that was spent .* no longer counts/],
  ])("%#", ([razor, first, edit, said]) => {
    expect(runners(razor, [first, edit]).text).toMatch(said);
  });

  test("and keeps what it does not touch", () => {
    const story = [treated, heal(6, 0), set("Razor", { wounds: [2, 6], essence: 3, ...knee })];
    expect(runners({ ...knee, wounds: [6] }, story).Razor.tried).toEqual([6]);
    expect(runners({ ...knee, wounds: [6] }, [...story, days(3)]).Razor.injuries).toEqual([]);
  });
});

test("the roll of a doctor who has left does not count for a newcomer of that name", () => {
  const story = [doc("doctor", { successes: 3 }), { do: "remove", who: "Doc" }, { do: "add", name: "Doc" }, days(1)];
  expect(runners({ wounds: [6] }, story).Razor.wounds).toEqual([6]);
});

test("two rolls of one kind in an action do not share the typed faces", () => {
  const { ruleset } = playScenario(realm({}));
  const typed = { dice: [6], rolls: [[2]] };
  const dice = new ActionDice({ generator: seeded(1), minute: 0 }, typed, [], ruleset.actions.cast.schema);
  const roll = () => dice.roll({ field: "dice", count: 1, sides: 6, why: "a test" }).total;
  expect([roll(), roll()]).toEqual([6, 2]);
});

test("a serious injury lingers, unless the house rules let it fade", () => {
  const injuries = ["light", "moderate", "serious", "deadly"].map((level) => ({ name: level, level }));
  const left = (options) => runners({ injuries }, [days(60)], { options }).Razor.injuries;
  expect(left({})).toEqual(["serious", "deadly"]);
  expect(left({ injuriesFadeUpTo: "deadly" })).toEqual([]);
  expect(left({ injuriesFadeUpTo: "none" })).toHaveLength(4);
});
