import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as library from "../dist/lib/index.js";
import { many, ms, report } from "./measure.js";

const FULL = many(10, (at) => at + 1);
const mage = (name) => ({ name, sorcery: { pool: 10, method: 4, force: 5 } });
const runners = (size, wounds) => ({
  ruleset: "shadowitz",
  characters: [
    ...many(size, (at) => ({
      name: `P${at}`,
      endurance: 1 + (at % 3),
      wounds: wounds(at),
      medicine: { pool: 12, method: 4 },
    })),
    mage("Wisp"),
    mage("Hex"),
  ],
  actions: many(size, (at) => ({ do: "care", healer: "P0", patient: `P${at}` })),
});
const cleric = (at) => ({
  name: `H${at}`,
  class: "cleric",
  level: 6,
  int: 13,
  maxHp: 20,
  spells: { "cure-light-wounds": 2 },
});

const PARTIES = {
  "ten full tracks, wounded doctor": runners(10, () => FULL),
  "Shadowitz ward of 60": runners(60, (at) => [1 + (at % 4), 5 + ((at + 3) % 6)]),
  "Swords & Wizardry ward of 60": {
    ruleset: "swords-wizardry",
    characters: [
      ...many(60, (at) => ({ name: `P${at}`, maxHp: 60, hp: 1 + (at % 40), con: 10 + (at % 6) })),
      ...many(10, cleric),
    ],
    actions: many(60, (at) => ({ healer: `H${at % 10}`, patient: `P${at}` })).flatMap((pair) => [
      { do: "care", ...pair, difficult: true },
      { do: "daily", ...pair, spell: "cure-light-wounds" },
    ]),
  },
};
const CALLS = { forecast: library.forecast, plan: library.plan, compare: library.compare };

// Each question gets a cold process of its own, so that its time and its peak memory are its own.
const [flag, party, call] = process.argv.slice(2);
if (flag === "--one") {
  const { exact, margin } = CALLS[call](PARTIES[party]);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(JSON.stringify([exact ? "exact" : `±${margin.toFixed(3)}`, ms(performance.now()), `${megabytes} MB`]));
} else {
  const ask = (...words) =>
    JSON.parse(spawnSync(process.execPath, [fileURLToPath(import.meta.url), "--one", ...words]).stdout);
  const rows = Object.keys(PARTIES).flatMap((name) => Object.keys(CALLS).map((one) => [name, one, ...ask(name, one)]));
  report("Large parties (target 5 s and 512 MB)", rows);
}
