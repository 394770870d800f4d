import { expect, test } from "vitest";
import * as z from "zod";
import { forecast, run } from "../../src/index.ts";
import { heal, hit, sprawl } from "../support/table.ts";

test.for([
  ["missing", [{ do: "damage", patient: "Razor" }]],
  ["missing", [{ do: "wait" }]],
  ["invalid", [hit("Razor", "lots")]],
  ["invalid", [heal(3, undefined, { dice: [1] })]],
  ["forbidden", [heal(4, 1)]],
  ["limit", [heal(3, 0), heal(3, 0)]],
])("a refusal has the code %s", ([code, actions]) => {
  expect(() => run(sprawl({ wounds: [3] }, actions))).toThrow(expect.objectContaining({ code }));
});

test("a roll that is needed has a code", () => {
  const asking = sprawl({ wounds: [3] }, [heal(3, undefined, { ask: true })]);
  expect(() => forecast(asking)).toThrow(expect.objectContaining({ code: "roll-needed" }));
});

test("the library leaves its caller's zod as it was", () => {
  expect(z.config().jitless).toBeUndefined();
});
