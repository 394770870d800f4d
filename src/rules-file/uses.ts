import { addToStock, priceAt, purchase } from "../core/money.ts";
import { entryOf, slug } from "../core/names.ts";
import { isFields } from "../core/read.ts";
import type { Scene } from "../core/ruleset.ts";
import { goodsSaid } from "../core/stock.ts";
import { spoken } from "../core/words.ts";
import { NOBODY } from "../core/world.ts";
import { priceOf } from "../mechanics/potions.ts";
import { kindOf } from "./fields.ts";
import { type Formula, formulaOf } from "./formula.ts";
import type { Located } from "./names.ts";
import type { Frame, OwnWorld, Scope } from "./scope.ts";
import { eachEntry, eachItem, isBlank } from "./shape.ts";
import { targetOf } from "./statements.ts";
import { mistake, textOf } from "./syntax.ts";

// What an action uses up: goods from the party's stock, and pools or numbers of the patient or the healer.

/** The usual price of each of the goods, or null for what cannot be bought just anywhere. */
export type Goods = Readonly<Record<string, number | null>>;

export class Spending {
  readonly goods: { item: string; amount: Formula }[] = [];
  readonly fields: (Located & { subject: Scope["subject"]; amount: Formula })[] = [];
  private readonly prices: Goods;

  constructor(given: unknown, scope: Scope, prices: Goods) {
    this.prices = prices;
    const add = (name: string, source: unknown): void => {
      const amount = formulaOf(source, scope, "number", "The amount");
      if (Object.hasOwn(prices, slug(name))) return void this.goods.push({ item: slug(name), amount });
      if (/[\s-]/.test(name)) mistake(`${name} is not among the goods. For an amount, write it as { herbs: 2 }.`);
      const found = targetOf(name, scope);
      if (kindOf(found.field) !== "number" || found.field.type === "track")
        mistake(`${name} is not a pool or a number.`);
      scope.uses.writes.add(found.use);
      this.fields.push({ ...found, amount });
    };
    if (isFields(given)) eachEntry(given, add);
    else if (Array.isArray(given)) eachItem(given, (name) => add(textOf(name), 1));
    else if (!isBlank(given)) add(textOf(given), 1);
  }

  /** Why it cannot be afforded, if it cannot. Goods that the stock has never listed are the patient's own. */
  lack(frame: Frame, { stock }: OwnWorld, buys: boolean): string | undefined {
    for (const { field, holder, subject, amount } of this.fields) {
      const [has, needs] = [holder(frame)[field.key] as number, amountOf(amount, frame)];
      const { name, id } = frame[subject];
      // Someone who is hired has enough.
      if (id === NOBODY) continue;
      if (has < needs)
        return has > 0
          ? `${name} has ${has} ${field.label}, and it takes ${needs}.`
          : `${name} has no ${field.label} left.`;
    }
    const short =
      !buys &&
      this.goods.find(
        ({ item, amount }) => (entryOf(stock, item) ?? Number.POSITIVE_INFINITY) < amountOf(amount, frame),
      );
    return short ? `The party has too little ${spoken(short.item)} left.` : undefined;
  }

  takeGoods(scene: Scene<OwnWorld>, frame: Frame, buys: boolean, isUnseen: boolean): void {
    const { world } = scene;
    const { patient } = frame;
    for (const { item, amount } of this.goods) {
      const many = amountOf(amount, frame);
      const price = (): number => priceOf(world, item, patient.place, entryOf(this.prices, item) ?? undefined);
      if (buys) purchase(scene, many * price(), `${patient.name}'s ${goodsSaid(many, item)}`, [patient]);
      else if (entryOf(world.stock, item)) addToStock(world, item, -many, isUnseen);
    }
  }

  takeFields(frame: Frame): void {
    const amounts = this.fields.map(({ amount }) => amountOf(amount, frame));
    for (const [at, { field, holder }] of this.fields.entries()) {
      const left = (holder(frame)[field.key] as number) - (amounts[at] as number);
      // Someone who is both healer and patient can pay twice from one pool.
      holder(frame)[field.key] = field.type === "pool" && !field.least ? Math.max(0, left) : left;
    }
  }

  /** What the goods are worth, for a plan's budget. */
  worth(frame: Frame): number {
    return this.goods.reduce(
      (sum, { item, amount }) => sum + amountOf(amount, frame) * (entryOf(this.prices, item) ?? 0),
      0,
    );
  }

  isSoldAt(world: OwnWorld, place: string): boolean {
    return this.goods.every(({ item }) => priceAt(world, place, item) !== undefined);
  }
}

const amountOf = (amount: Formula, frame: Frame): number => Math.max(0, Math.ceil(Number(amount.of(frame))));
