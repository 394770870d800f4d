import { open } from "../support/parties.js";
import { expect, test } from "./app.ts";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test("on a phone, an empty place's menu stays beside its name", async ({ app: { page }, server }) => {
  const places = [
    { name: "Camp" },
    { name: "Physician's house", prices: { care: 5 } },
    { name: "Temple", prices: { "cure-light-wounds": 100, "cure-serious-wounds": 350, "cure-disease": 1000 } },
  ];
  const characters = [{ name: "Ox", level: 4, maxHp: 30, hp: 18 }];
  await open(page, server, { title: "Town", ruleset: "swords-wizardry", seed: 1, places, characters });
  const middleOf = async (one) => {
    const { y, height } = await one.boundingBox();
    return y + height / 2;
  };
  for (const { name } of places) {
    const menu = await middleOf(page.getByRole("button", { name: `More for the place ${name}` }));
    expect(Math.abs(menu - (await middleOf(page.getByRole("heading", { name }))))).toBeLessThan(4);
  }
});
