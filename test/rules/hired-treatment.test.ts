import { expect, test } from "vitest";
import { days, minutes, runners } from "../support/table.ts";

const places = [{ name: "Here", prices: { care: 200 } }];
const razor = { injuries: [{ name: "knee", level: "serious" }] };

test.for([
  [3, 3],
  [5, 2],
])(
  "with %i successes a hired treatment begun at dawn costs %i days, as one begun at 23:00 does",
  ([successes, paid]) => {
    const treat = { do: "treat", patient: "Razor", injury: "knee", successes };
    for (const late of [0, 17 * 60])
      expect(runners(razor, [minutes(late), treat, days(9)], { places }).spent).toBe(200 * paid);
  },
);
