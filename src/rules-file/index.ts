import * as z from "zod";
import { action } from "../core/action.ts";
import { commonActions } from "../core/actions/index.ts";
import { DAY } from "../core/clock.ts";
import { defineRuleset } from "../core/define.ts";
import { reference } from "../core/fields.ts";
import { damageCases, damageHarms } from "../core/harms.ts";
import { goldCoins } from "../core/money.ts";
import { mustChoose, mustFind, namesOf, slug } from "../core/names.ts";
import { isFields, read, spelled } from "../core/read.ts";
import { within } from "../core/refusal.ts";
import { OWN } from "../core/rules.ts";
import type { ActionRule, Ruleset, Scene, StepScene } from "../core/ruleset.ts";
import { quoted } from "../core/words.ts";
import type { Rules } from "../core/world.ts";
import { buyFields, buyGoods, goodsMoves } from "../mechanics/potions.ts";
import { OwnAction } from "./actions.ts";
import { adopterOf } from "./adopt.ts";
import { Care } from "./care.ts";
import { damageOf } from "./damage.ts";
import { displayOf } from "./display.ts";
import { isOpenList, plainTime } from "./fields.ts";
import { PlacedMistake } from "./formula.ts";
import { type File, gameOf } from "./game.ts";
import { healthOf, hintsOf, steadiness } from "./health.ts";
import { importsOf } from "./imports.ts";
import { movesIn, resultsSaid } from "./moves.ts";
import { compileRulesOf } from "./rules.ts";
import { sampleOf } from "./sample.ts";
import type { OwnWorld, Patient } from "./scope.ts";
import { houseRulesOf, placeOf } from "./settings.ts";
import { ForSeveral, spreaderOf } from "./several.ts";
import { partyMovesIn } from "./several-moves.ts";
import { eachEntry, fileShape, isBlank, RULES_VERSION } from "./shape.ts";
import { OwnSheets } from "./sheets.ts";
import { allItems } from "./statements.ts";
import { mistake } from "./syntax.ts";
import { Clockwork } from "./time.ts";
import type { Goods } from "./uses.ts";

// Compiles a rules file to the contract that the built-in games have. docs/rules-file.md is its reference.

const NOTHING = z.strictObject({});
/** What every game's actions, prices and journal lines are called. */
const RESERVED = [
  ...Object.keys(commonActions(NOTHING, NOTHING, NOTHING)),
  ..."care buy lodging change-rules death dying money warning wait-stopped override rule".split(" "),
];

function mustBeFree(name: string, key: string, taken: string[]): void {
  if (!key || name.length > 100 || taken.includes(key))
    mistake(`${quoted(name)} means something already. Choose another name.`);
  taken.push(key);
}

type Written = { name: string; source: unknown };

/** An action's own keys, laid over those of the earlier action that it is `like`. */
function withLikeness(given: unknown, earlier: readonly Written[]): unknown {
  if (!isFields(given)) return given;
  const keys = Object.keys(given);
  const like = given[spelled(keys, "like") ?? "like"];
  if (like === undefined) return given;
  const { source } = mustFind(earlier, String(like), "No earlier action is called", "like");
  return { ...Object.fromEntries(Object.entries(source as object).filter(([key]) => !spelled(keys, key))), ...given };
}

function fileOf(data: object): File {
  const version = Number((data as File).version);
  if (version > RULES_VERSION)
    within(["version"], () =>
      mistake(`These rules are in version ${version} of the format. Update Convalesce to read them.`),
    );
  return read(fileShape, data);
}

function stepOf({ period }: File): { step?: number } {
  const step = period === undefined ? DAY : plainTime(period);
  if (!step || step > 365 * DAY || (step > DAY ? step % DAY : DAY % step) !== 0)
    mistake("A period is whole days, up to a year, or a time that a day divides into, such as 12h or 10m.");
  return step === DAY ? {} : { step };
}

/** What each coin in a roster is worth. A game of gold has the usual ones, with each way to write them. */
function unitsOf({ coins }: File, coin: string): Record<string, number> {
  const own = Object.fromEntries(
    eachEntry(coins, (name, worth) => [name.toLowerCase(), read(z.number().positive().max(1e9), worth)]),
  );
  return { ...(coin === "gp" && goldCoins(own.pp ?? own.platinum ?? 5)), ...own, [coin.toLowerCase()]: 1 };
}

function compile(rules: Rules, id: string): Ruleset<OwnWorld> {
  const file = fileOf(rules.data);
  const game = gameOf(file);
  const taken = [...RESERVED];
  const goods: Goods = Object.fromEntries(
    within(["goods"], () =>
      eachEntry(file.goods, (name, price) => {
        mustBeFree(name, slug(name), taken);
        return [
          slug(name),
          isBlank(price) ? null : read(z.object({ price: z.number().min(0).max(1e9).nullable() }), { price }).price,
        ];
      }),
    ),
  );
  within(["rules"], () => compileRulesOf(game));
  const damage = within(["damage"], () => damageOf(game));
  const physicians = new WeakMap<object, Patient>();
  const physician = (world: StepScene["world"]): Patient => {
    if (!physicians.has(world.settings)) physicians.set(world.settings, sheets.stranger(world, hired));
    return physicians.get(world.settings) as Patient;
  };
  const written: Written[] = [];
  const actions = within(["actions"], () =>
    eachEntry(file.actions, (name, given) => {
      written.push({ name, source: withLikeness(given, written) });
      const own = new OwnAction(game, name, written.at(-1)?.source, goods, physician);
      // A potion and the drinking of it can share a name, since only the potion has a price.
      mustBeFree(
        name,
        own.key,
        own.spending.goods.length > 0 && !own.skill ? taken.filter((one) => !Object.hasOwn(goods, one)) : taken,
      );
      taken.push(own.key);
      return own;
    }),
  );
  const several = actions.flatMap((own) =>
    own.given.patients === undefined ? [] : within(own.path, () => new ForSeveral(game, own, actions)),
  );
  const spreading = several.filter(({ own }) => own.skill);
  const scores = game.fields.flatMap(({ key, type }) =>
    /number|decimal|dice/.test(type) && !game.uses.writes.has(key) ? key : [],
  );
  for (const { skill, uses, path } of actions) skill?.mustNotBeBareIn(uses, path, scores);
  const care = within(["care"], () => new Care(game, physician));
  const sheets: OwnSheets = new OwnSheets(game, spreading.length > 0);
  const hired: Record<string, unknown> = within(["physician"], () =>
    read(sheets.sheet.partial(), file.physician ?? {}),
  );
  const clockwork = new Clockwork(game, care);
  const isSteady = steadiness(game, care);
  const items = Object.keys(goods);
  const buy = action(
    "Buys goods for the party's stock.",
    { item: reference("potion", "What."), ...buyFields },
    (scene: Scene, fields) => {
      const item = mustChoose(items, fields.item, "kind of goods", "item");
      buyGoods(scene, item, goods[item] ?? undefined, fields);
    },
  );
  const display = displayOf(game, care, sheets);
  const { mostDamage = 30 } = display;
  const coin = file.coin ?? "gp";
  const ruleset: Ruleset<OwnWorld> = defineRuleset<OwnWorld>({
    ...{ id, title: file.title, rules, sheet: sheets.sheet, state: sheets.state, place: placeOf(game) },
    ...houseRulesOf(game),
    actions: {
      damage: damage.action as ActionRule<OwnWorld>,
      ...Object.fromEntries(actions.map((own) => [own.key, (several.find((one) => one.own === own) ?? own).rule])),
      ...(game.names.hasCare && { care: care.action }),
      ...(items.length > 0 && { buy }),
    },
    moves: movesIn(game, actions, several, care),
    ...(several.length > spreading.length && { partyMoves: (world: OwnWorld) => partyMovesIn(several, world) }),
    sheets: {
      create: () => sheets.create() as never,
      edit: (scene, patient, values) => sheets.edit(scene, patient, values),
      adopt: adopterOf(sheets.sheet, { game, actions, blank: sheets.create() as Patient }),
      read: (patient) => sheets.read(patient),
      settle(scene, changed) {
        // A change of house rules can move every bound.
        if (changed === scene.world.characters) for (const one of changed) sheets.settle(scene, one);
        care.settle(scene);
      },
      choices: (refers, _world, patient) =>
        patient
          ? namesOf(
              allItems(
                patient,
                game.lists.filter(({ key }) => refers === `item ${key}`),
              ),
            )
          : [],
    },
    health: { damage: damage.deal, ...healthOf(game, sheets, isSteady) },
    time: {
      ...{ ...clockwork.time, manyActs: true, ...within(["period"], () => stepOf(file)) },
      hasRests: actions.some(({ worth }) => worth) || several.some(({ isRest }) => isRest),
      ...(spreading.length > 0 && { afterAct: spreaderOf(spreading) }),
    },
    secrecy: {
      conditions: (patient) => allItems(patient, game.lists.filter(isOpenList)),
      shown: (patient, _party, world) => sheets.shown(patient, world),
    },
    money: {
      coin,
      units: within(["coins"], () => unitsOf(file, coin)),
      goods: () => [
        ...items,
        ...actions.flatMap(({ key, skill, given }) => (skill && given.patients === undefined ? key : [])),
      ],
      potions: () => items,
      moves: (world) => goodsMoves(world, items),
    },
    display: {
      ...display,
      results(world, call) {
        const own = actions.find(({ key }) => key === call.do);
        return own?.uses.rolls && own.given.patients === undefined ? resultsSaid(ruleset, own, world, call) : undefined;
      },
    },
    hints: hintsOf(game, care, isSteady),
    harms: {
      ...damageHarms,
      // A short track has no use for great blows.
      ...(mostDamage <= 8 && {
        cases: (patient) =>
          damageCases(
            patient,
            Array.from({ length: mostDamage }, (_, at) => at + 1),
          ),
      }),
      penalty: game.penalty ? { name: "penalty", short: "penalty" } : { name: "harm", short: "harm" },
    },
    imports: importsOf(game),
  });
  return Object.assign(ruleset, { sample: within(["sample"], () => sampleOf(game, ruleset)) });
}

export function compileRules(rules: Rules, id = OWN): Ruleset {
  try {
    return compile(rules, id) as unknown as Ruleset;
  } catch (error) {
    if (error instanceof PlacedMistake) error.path = error.place;
    throw error;
  }
}
