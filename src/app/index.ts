import { campaignsIn } from "./campaigns.ts";
import { exportsFrom } from "./exports.ts";
import { playIn } from "./play.ts";
import type { Service } from "./service.ts";
import type { Storage } from "./storage.ts";

/** The whole application. A host gives it somewhere to keep campaigns, and says how players reach one. */
export const serviceOver = (storage: Storage, host: Pick<Service, "playersLinks">): Service => ({
  ...campaignsIn(storage),
  ...playIn(storage),
  ...exportsFrom(storage),
  ...host,
});
