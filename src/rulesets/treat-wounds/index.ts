import type { ActionOf } from "../../core/actions/index.ts";
import { defineRuleset } from "../../core/define.ts";
import { goldCoins } from "../../core/money.ts";
import type { Move, Ruleset } from "../../core/ruleset.ts";
import { scrollOf } from "../../core/stock.ts";
import { partyIn } from "../../core/time.ts";
import { healedBy, missing, shareOf } from "../../mechanics/hit-points.ts";
import { goodsMoves, mustPricePotions } from "../../mechanics/potions.ts";
import { scrollStockMoves } from "../../mechanics/scrolls.ts";
import { READY_PLACES } from "../../mechanics/town.ts";
import { actions } from "./actions.ts";
import { AT_LEISURE, isOut, type Pathfinder, type Scene, type World } from "./character.ts";
import { display } from "./display.ts";
import { harms } from "./harms.ts";
import { drinkNames, mustHaveOwnNames, spellNames } from "./healing.ts";
import { hints } from "./hints.ts";
import { settleHours } from "./hour.ts";
import { imports } from "./imports/index.ts";
import { moves } from "./moves.ts";
import { checkOdds } from "./odds.ts";
import { resuming } from "./resuming.ts";
import { sample } from "./sample.ts";
import { shown } from "./secrecy.ts";
import { settings } from "./settings.ts";
import { place, sheet, sheets, state } from "./sheet.ts";
import { time } from "./time.ts";
import { hurt } from "./wounds.ts";

function damage(scene: Scene, patient: Pathfinder, amount: number): void {
  hurt(scene, patient, amount, { rule: "damage", said: () => `${patient.name} takes ${amount} damage` });
  if (patient.busyWith === "hour") settleHours(partyIn(scene));
}

const restored = (one: Pathfinder): Pathfinder => ({ ...one, hp: one.maxHp, wounded: 0, ...AT_LEISURE });

const TEMPLE = { name: "Temple", prices: { "heal-1": 3, "heal-2": 7, "heal-3": 18, "heal-4": 40, "heal-5": 80 } };

export type TreatWoundsAction = ActionOf<typeof actions, typeof sheet, typeof state, typeof place>;

export const treatWounds: Ruleset<World> = defineRuleset<World>({
  id: "treat-wounds",
  title: "Treat Wounds",
  aliases: ["pf2e"],
  sample,
  settings,
  mustTakeEffect(now, before) {
    mustPricePotions(now, before);
    mustHaveOwnNames(now, before);
  },
  sheet,
  state,
  place,
  actions,
  moves,
  sheets,
  health: { damage, resuming, harm: missing, healedBy, restored, isDead: ({ dead }) => dead, isOut, share: shareOf },
  time,
  hints,
  harms,
  imports,
  secrecy: { shown },
  money: {
    units: goldCoins(10),
    places: [...READY_PLACES, TEMPLE],
    goods: ({ settings }) => [...spellNames(settings), ...drinkNames(settings)],
    potions: ({ settings }) => drinkNames(settings),
    scrolls: ({ settings }) => spellNames(settings).map(scrollOf),
    moves: (world) =>
      [
        ...goodsMoves(world, drinkNames(world.settings)),
        ...scrollStockMoves(world, spellNames(world.settings)),
      ] as Move<World>[],
  },
  display: { ...display, odds: (world, action) => checkOdds(treatWounds, world, action) },
});
