import * as z from "zod";
import { action } from "../action.ts";
import { label, maybe, reference, whole } from "../fields.ts";
import { coins, rounded } from "../money.ts";
import { mustChoose } from "../names.ts";
import { refuse } from "../refusal.ts";
import type { Scene } from "../ruleset.ts";
import { spoken } from "../words.ts";

export const sum = z.number().min(-1e12).max(1e12);

export const purse = action(
  "Says what the party's purse holds, or adds to it or takes from it.",
  {
    add: maybe(sum, "What comes in, or below 0, what goes out.").meta({ title: "Add or take" }),
    amount: maybe(sum.nullable(), "What it holds now. With none, money is only added up.").meta({ title: "Set it to" }),
    why: maybe(label, "For the journal.").meta({ title: "What for" }),
  },
  ({ ruleset, world, journal }: Scene, { add, amount, why }) => {
    if ((add === undefined) === (amount === undefined)) refuse("Give either a sum to add, or what the purse holds.");
    world.purse = add === undefined ? (amount as number | null) : rounded((world.purse ?? 0) + add);
    const moved =
      add === undefined
        ? "The purse is counted"
        : `${coins(ruleset, Math.abs(add))} ${add < 0 ? "goes out" : "comes in"}`;
    const text =
      world.purse === null
        ? "The purse is no longer kept."
        : `${moved}${why ? ` (${why})` : ""}. It holds ${coins(ruleset, world.purse)}.`;
    journal?.say("money", [], text, { gmOnly: true });
  },
);

export const stock = action(
  "Says how many of a potion the party has.",
  { item: reference("potion", "Which potion."), count: whole(0, 10_000).describe("How many there are.") },
  ({ ruleset, world, journal }: Scene, { item, count }) => {
    const potion = mustChoose(ruleset.money.potions(world), item, "potion", "item");
    world.stock = { ...world.stock, [potion]: count };
    journal?.say("stock", [], `The party's stock of ${spoken(potion)} is now ${count}.`);
  },
);
